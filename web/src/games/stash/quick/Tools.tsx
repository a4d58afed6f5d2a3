/** The keys that write in a quick case's sheet. */

import { useEffect } from "preact/hooks";
import Check from "~icons/lucide/check";
import Pen from "~icons/lucide/pen-line";
import Pencil from "~icons/lucide/pencil";
import { stored } from "../../../shared/stored";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Form";
import { useCursor } from "../notes/cursor";
import { Pens } from "../notes/Pens";
import { UndoButton } from "../notes/UndoButton";
import { useSheet, useUnnoted, useWriting } from "../notes/useSheet";

interface ToolsProps {
  /** A tap on the sheet chooses a square to mark, and picks no row. */
  marking: boolean;
  onMarking(on: boolean): void;
}

/** Whoever left the assistant on in their last quick case finds it on in the next. */
function useAssistant(): [boolean, (on: boolean) => void] {
  const { notes, assistant } = useSheet();
  const { setAssistant } = useWriting();
  const preferred = stored("quick-case-assistant", false);
  const untouched = notes.assistant === null;
  useEffect(() => {
    if (untouched && preferred.peek()) setAssistant(true);
  }, [untouched]);
  function set(on: boolean) {
    preferred.value = on;
    setAssistant(on);
  }
  return [assistant, set];
}

/** Questions come fast in a quick case, so one tap writes all that are not on the sheet yet. */
function NoteAllButton() {
  const { clues } = useUnnoted();
  const { note } = useWriting();
  return (
    <Button
      class="stash-note-button"
      kind={clues.length ? "primary" : undefined}
      icon={Pencil}
      aria-disabled={!clues.length}
      data-coach="note"
      onClick={() => clues.length && note(...clues)}
    >
      {clues.length > 1 ? `Note all ${clues.length}` : "Note it"}
    </Button>
  );
}

export function Tools({ marking, onMarking }: ToolsProps) {
  const cursor = useCursor();
  const [assistant, setAssistant] = useAssistant();
  const square = cursor.square.value;

  function toggle() {
    cursor.square.value = null;
    onMarking(!marking);
  }

  return (
    <div class="stash-tools">
      <div>
        {!marking && <Switch label="Assistant" checked={assistant} onChange={setAssistant} />}
        {!marking && <UndoButton />}
        {marking && square && <Pens square={square} />}
        {marking && !square && <p class="stash-keys-help">Tap a square or a card’s name.</p>}
      </div>
      <div>
        <Button icon={marking ? Check : Pen} onClick={toggle}>
          {marking ? "Done" : "Mark"}
        </Button>
        {marking ? <UndoButton /> : <NoteAllButton />}
      </div>
    </div>
  );
}
