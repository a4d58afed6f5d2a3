/** The Notes panel: the sheet, the clue beside it, and the keys that write in it. */

import { useLayoutEffect } from "preact/hooks";
import { isPanelInView } from "../../../table/panels";
import { Switch } from "../../../ui/Form";
import { cardsOf } from "../clues";
import { useStash } from "../table";
import { useCursor } from "./cursor";
import { NoteButton, NoteHandButton } from "./NoteButton";
import { Part } from "./Part";
import { Pens } from "./Pens";
import { Sheet } from "./Sheet";
import { Stepper } from "./Stepper";
import { UndoButton } from "./UndoButton";
import { useClueInView, useMarking } from "./useMarking";
import { useSheet, useUnnoted, useWriting } from "./useSheet";
import "./notes.css";

export function Notes() {
  const table = useStash();
  const cursor = useCursor();
  const { assistant, columns, read, verdict, faceUp } = useSheet();
  const { setAssistant } = useWriting();
  const { clues, clue } = useClueInView();
  const { square, move, press, type, used } = useMarking();
  const writable = !table.replay;

  // The next visit starts at the latest question.
  const inView = isPanelInView("notes");
  useLayoutEffect(() => {
    if (inView) return;
    cursor.earlier.value = null;
    cursor.square.value = null;
  }, [inView]);

  return (
    <div class="stash-notes paper" onPointerDownCapture={used} onKeyDownCapture={used}>
      <div class="stash-notes-page">
        {writable && <Switch label="Assistant" checked={assistant} onChange={setAssistant} />}
        <Sheet
          label="Notes sheet"
          {...{ columns, read, verdict, faceUp }}
          lit={clue && cardsOf(clue)}
          flag={(column) => clue && <Part clue={clue} column={column} />}
          current={square}
          onMove={move}
          onPress={writable ? press : undefined}
          onType={writable ? type : undefined}
        />
      </div>
      <Stepper clues={clues} clue={clue} />
      {writable && (
        <div class="stash-keys">
          {square ? <Pens square={square} /> : <NoSquare />}
          <UndoButton />
          <NoteButton clue={clue} />
        </div>
      )}
    </div>
  );
}

function NoSquare() {
  const { hand } = useUnnoted();
  if (hand) return <NoteHandButton />;
  return <p class="stash-keys-help soft">Tap a square or a card’s name to mark it yourself.</p>;
}
