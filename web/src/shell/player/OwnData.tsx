import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Download from "~icons/lucide/download";
import Bin from "~icons/lucide/trash-2";
import { request } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import { saveFile } from "../../ui/saveFile";
import { toast } from "../../ui/Toast";
import { changePlayer } from "../identity";
import { ConfirmDialog } from "./ConfirmDialog";

export function OwnData({ name }: { name: string }) {
  const { route } = useLocation();
  const { run, problem } = useTask();
  const [erasing, ask] = useState(false);

  async function save() {
    const everything = await request("GET", "/api/me/export");
    saveFile("casenight-me.json", JSON.stringify(everything, null, 2));
  }

  async function erase() {
    await request("DELETE", "/api/me");
    route("/");
    changePlayer(null);
    toast("You have been erased.");
  }

  return (
    <section class="panel stack">
      <h2>Your data</h2>
      <p class="soft">
        The export is one file with your name, devices, record, puzzles, notes and chat.
      </p>
      <div class="tiles">
        <Button icon={Download} onClick={() => run(save)}>
          Export
        </Button>
        <Button icon={Bin} onClick={() => ask(true)}>
          Erase me
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {erasing && (
        <ConfirmDialog
          title={`Erase ${name}?`}
          confirm="Erase for good"
          onConfirm={erase}
          onClose={() => ask(false)}
        >
          <p>
            Your name, chat, notes, puzzles, ratings and recovery key are deleted. You leave your
            unfinished games, and every device is signed out.{" "}
            <strong>This cannot be undone.</strong>
          </p>
          <p class="soft">
            The others keep the games that you played, with you as “Former player”. Words that you
            typed as a move stay in them.
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}
