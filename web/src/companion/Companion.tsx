import { useEffect, useState } from "preact/hooks";
import FilePlus from "~icons/lucide/file-plus";
import Folder from "~icons/lucide/folder-open";
import Users from "~icons/lucide/users";
import { Page } from "../shared/Page";
import { registerServiceWorker } from "../shared/serviceWorker";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failed, Waiting } from "../ui/States";
import { CaseScreen } from "./CaseScreen";
import { ExportButton, ImportButton } from "./Files";
import { savedCase } from "./savedCase";
import { SetUp } from "./setup/SetUp";
import { beginSetUp, unfinishedSetUp } from "./setup/unfinished";
import { useDecks } from "./useDecks";
import "./companion.css";

const TITLE = "Tabletop companion";

export default function Companion() {
  const { value, error, retry } = useDecks();
  useEffect(() => void registerServiceWorker(), []);
  const [menu, setMenu] = useState(false);
  const { file } = savedCase.value;
  const done = () => setMenu(false);

  if (!value) {
    return (
      <Page title={TITLE}>
        {error ? <Failed message={error.message} retry={retry} /> : <Waiting>Opening…</Waiting>}
      </Page>
    );
  }
  const setUp = (changing: boolean) => {
    done();
    beginSetUp(file, value, changing);
  };
  if (!file || unfinishedSetUp.value) {
    const changing = Boolean(file && unfinishedSetUp.value?.changing);
    return (
      <Page key="set-up" eyebrow={TITLE} title={changing ? "Change the set-up" : "Open a new case"}>
        <SetUp decks={value} file={file} changing={changing} />
      </Page>
    );
  }
  const tools = (
    <Button kind="quiet" icon={Folder} onClick={() => setMenu(true)}>
      Case
    </Button>
  );
  return (
    <Page key="desk" title={TITLE} wide tools={tools} class="companion">
      <CaseScreen file={file} decks={value} onSetUp={() => setUp(true)} />
      {menu && (
        <Dialog title="This case" onClose={done}>
          <p class="soft">
            It is saved in this browser as you go. Undo brings it back after a new case or an
            import.
          </p>
          <Button icon={Users} onClick={() => setUp(true)}>
            Change the set-up
          </Button>
          <ExportButton file={file} />
          <ImportButton onDone={done} />
          <Button icon={FilePlus} onClick={() => setUp(false)}>
            Start a new case
          </Button>
        </Dialog>
      )}
    </Page>
  );
}
