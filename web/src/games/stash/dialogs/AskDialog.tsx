import { useState } from "preact/hooks";
import { showPanel } from "../../../table/TableLayout";
import { Button } from "../../../ui/Button";
import { Slips } from "../Cards";
import { theory } from "../deck";
import { useRemarks } from "../notes/remarks";
import { useStash } from "../table";
import { CardPicker } from "./CardPicker";
import { TimedDialog } from "./TimedDialog";

export function AskDialog({ onClose }: { onClose(): void }) {
  const table = useStash();
  const remarkOn = useRemarks();
  const [crew, setCrew] = useState<string>();
  const [method, setMethod] = useState<string>();
  const { location } = table.view;
  if (!location) return null;

  function ask() {
    showPanel("main");
    table.act({ type: "ask", crew, method });
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" disabled={!crew || !method} data-coach="ask" onClick={ask}>
        Ask the table
      </Button>
    </>
  );
  return (
    <TimedDialog title="Ask a question" wide onClose={onClose} actions={actions}>
      <CardPicker kind="crew" value={crew} onChange={setCrew} />
      <CardPicker kind="method" value={method} onChange={setMethod} />
      <p>
        You are here: <Slips cards={[location]} />{" "}
        <span class="soft small">{remarkOn(location).text}</span>
      </p>
      <p class="stash-draft" aria-live="polite">
        {crew && method ? `Was it ${theory([crew, method, location])}?` : "Pick one of each."}
      </p>
    </TimedDialog>
  );
}
