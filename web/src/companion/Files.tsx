import { useRef } from "preact/hooks";
import Download from "~icons/lucide/download";
import Upload from "~icons/lucide/upload";
import type { CaseFile } from "../generated/api";
import { read } from "../shared/cases";
import { useTask } from "../shared/useTask";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Form";
import { saveFile } from "../ui/saveFile";
import { exportName } from "./exportName";
import { save } from "./savedCase";

const MOST_BYTES = 2 ** 20;

export function ImportButton({ onDone }: { onDone(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const { run, problem } = useTask();

  async function take(input: HTMLInputElement) {
    const picked = input.files?.[0];
    if (!picked) return;
    await run(async () => {
      // One byte past the limit is enough to be refused, without sending a whole video.
      save(await read(picked.slice(0, MOST_BYTES + 1)), "Opened a case file");
      onDone();
    });
    input.value = "";
  }

  return (
    <>
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        Import a case file
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      <Problem>{problem}</Problem>
    </>
  );
}

export function ExportButton({ file }: { file: CaseFile }) {
  return (
    <Button
      icon={Download}
      onClick={() => saveFile(exportName(file, new Date()), JSON.stringify(file, null, 2))}
    >
      Export this case
    </Button>
  );
}
