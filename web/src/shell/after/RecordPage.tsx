import { useRef, useState } from "preact/hooks";
import Film from "~icons/lucide/history";
import Shield from "~icons/lucide/shield-check";
import Upload from "~icons/lucide/upload";
import { Page } from "../../shared/Page";
import { useTask } from "../../shared/useTask";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import { Failed, Waiting } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import { findGame, levelName } from "../catalogue";
import { openRecord, recordFile, takeRecord } from "./recordFile";
import { outcome } from "./result";

function Opened({ name }: { name: string }) {
  const { value, error, retry } = useLoaded(openRecord, recordFile.value);
  if (error) return <Failed message={error.message} retry={retry} />;
  if (!value) return <Waiting>Checking every move…</Waiting>;
  const { state, verdict } = value;
  return (
    <section class="paper stack">
      <h2>
        {findGame(state.game)?.title}: {outcome(state)}
      </h2>
      <p class="soft small">
        <bdi>{name}</bdi>
      </p>
      <LinkButton kind="primary" icon={Film} href="/record/replay">
        Replay
      </LinkButton>
      {state.seats.map(({ label, bot, program }, seat) => (
        <LinkButton key={label} href={`/record/review?seat=${seat}`}>
          Review {label}
          {bot ? ` (${levelName(bot)} bot)` : program && " (program)"}
        </LinkButton>
      ))}
      <p class="soft small">
        <Shield /> {verdict}
      </p>
    </section>
  );
}

export default function RecordPage() {
  const picker = useRef<HTMLInputElement>(null);
  const { run, problem } = useTask();
  const [checking, setChecking] = useState(false);
  const file = recordFile.value;

  async function take(input: HTMLInputElement) {
    const picked = input.files?.[0];
    if (!picked) return;
    setChecking(true);
    await run(() => takeRecord(picked)).finally(() => setChecking(false));
    input.value = "";
  }

  return (
    <Page title="Open a record">
      <section class="panel stack">
        {!file && (
          <p>
            A record is a whole game in one file: from an end screen, or from{" "}
            <code style={{ whiteSpace: "nowrap" }}>casenight arena --records</code>. This site
            checks it, and keeps no copy.
          </p>
        )}
        <Button
          kind={file ? undefined : "primary"}
          icon={Upload}
          aria-disabled={checking}
          onClick={() => checking || picker.current?.click()}
        >
          {file ? "Choose another file" : "Choose a file"}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
        <Problem>{problem}</Problem>
      </section>
      {checking ? <Waiting>Checking every move…</Waiting> : file && <Opened name={file.name} />}
    </Page>
  );
}
