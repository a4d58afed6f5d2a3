import { Button } from "../../../ui/Button";
import { inside } from "../deck";
import { type Stash, useStash } from "../table";
import { TimedDialog } from "./TimedDialog";

/** What ending the turn now would throw away, or `null`. */
export function wastedByEnding(table: Stash): string | null {
  const { location } = table.view;
  if (table.offer("move")) return "You have not used your roll.";
  if (table.offer("roll")) {
    return table.offer("ask") ? "You have not rolled or asked yet." : "You have not rolled yet.";
  }
  if (!table.offer("ask")) return null;
  return location
    ? `You can still ask a question ${inside(location)}.`
    : "You have not asked a question yet.";
}

export function EndDialog({ onClose }: { onClose(): void }) {
  const table = useStash();
  const actions = (
    <>
      <Button onClick={() => table.act({ type: "end" })}>End it anyway</Button>
      <Button kind="primary" autofocus onClick={onClose}>
        Keep playing
      </Button>
    </>
  );
  return (
    <TimedDialog title="End your turn?" onClose={onClose} actions={actions}>
      <p>{wastedByEnding(table)}</p>
    </TimedDialog>
  );
}
