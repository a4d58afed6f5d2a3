import Handcuffs from "~icons/game-icons/handcuffs";
import Check from "~icons/lucide/check";
import Eye from "~icons/lucide/eye";
import Question from "~icons/lucide/message-circle-question-mark";
import { showPanel } from "../../../table/panels";
import { Button } from "../../../ui/Button";
import type { Picks } from "../dialogs/CardPicker";
import type { DialogName } from "../dialogs/useOpenDialog";
import { useCursor } from "../notes/cursor";
import { useStash } from "../table";
import { usePicks } from "./usePicks";

/** The button says which row is still to be picked. */
function askLabel({ crew, method, location }: Picks): string {
  if (!crew) return "Tap who took it";
  if (!method) return "Tap how";
  return location ? "Ask the table" : "Tap where";
}

export function QuickActions({ onOpen }: { onOpen(dialog: DialogName): void }) {
  const table = useStash();
  const cursor = useCursor();
  const { picks, cards } = usePicks();
  const mayAsk = Boolean(table.offer("ask"));

  function open(dialog: DialogName) {
    showPanel("main");
    onOpen(dialog);
  }

  function ask() {
    showPanel("main");
    if (!cards) return;
    // The last row that was tapped would stay shaded, as if its card were ruled out.
    cursor.square.value = null;
    table.act({ type: "ask", ...picks });
  }

  if (table.offer("show")) {
    return (
      <div class="stash-actions">
        <Button
          kind="primary"
          icon={Eye}
          data-coach="show"
          data-decision
          onClick={() => open("show")}
        >
          Show a card
        </Button>
      </div>
    );
  }
  return (
    <div class="stash-actions">
      {mayAsk && (
        <Button
          kind="primary"
          icon={Question}
          aria-disabled={!cards}
          data-coach="ask"
          data-decision
          onClick={ask}
        >
          {askLabel(picks)}
        </Button>
      )}
      <Button key="accuse" icon={Handcuffs} data-coach="accuse" onClick={() => open("accuse")}>
        Accuse
      </Button>
      <Button
        key="end"
        kind={mayAsk ? undefined : "primary"}
        icon={Check}
        data-coach="end"
        data-decision={!mayAsk || undefined}
        onClick={() => (mayAsk ? open("end") : table.act({ type: "end" }))}
      >
        End turn
      </Button>
    </div>
  );
}
