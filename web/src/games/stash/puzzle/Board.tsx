/** The table's notes sheet, with a puzzle's clues beside it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import Eye from "~icons/lucide/eye";
import Asking from "~icons/lucide/message-circle-question-mark";
import Undo from "~icons/lucide/undo-2";
import Cross from "~icons/lucide/x";
import type { CaseFile, PuzzleAnswer, PuzzleNotes } from "../../../generated/stash";
import type { BoardProps } from "../../../table/puzzle";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Switch } from "../../../ui/Form";
import { SeatBadge } from "../../../ui/SeatBadge";
import { useMedia } from "../../../ui/useMedia";
import type { Column } from "../notes/columns";
import { type Address, cellOf, cycled, type Edit, reversed, withEdit } from "../notes/marks";
import { PenKeys } from "../notes/Pens";
import { Sheet } from "../notes/Sheet";
import { type Change, typeWith } from "../notes/typing";
import { AnswerDialog } from "./AnswerDialog";
import { ClueList, ClueStepper } from "./Clues";
import { sheetOf } from "./pencil";
import { type Clue, cluesAt, type Puzzle, puzzleOf } from "./puzzle";
import "../notes/notes.css";
import "./puzzle.css";

function columnsOf({ players }: Puzzle): Column[] {
  return players.map(({ name, cards }, seat) => ({
    id: String(seat),
    name,
    short: name,
    badge: <SeatBadge seat={seat} monogram={name.charAt(0)} />,
    cards,
  }));
}

/** The part that a column's player had in the clue: asking, passing or showing. */
function Part({ clue, seat }: { clue: Clue | undefined; seat: number }) {
  if (clue?.type !== "question") return null;
  if (seat === clue.asker) return <Asking />;
  if (clue.passed.includes(seat)) return <Cross class="stash-sign-not" />;
  return seat === clue.shower ? <Eye class="stash-sign-has" /> : null;
}

export function Board(props: BoardProps<CaseFile, PuzzleAnswer, PuzzleNotes>) {
  const { marks, onMarks, spotlight, solution } = props;
  const puzzle = useMemo(() => puzzleOf(props.puzzle), [props.puzzle]);
  const [at, setAt] = useState(0);
  const [square, setSquare] = useState<Address | null>(null);
  const [undos, setUndos] = useState<Edit[]>([]);
  const [answering, setAnswering] = useState(false);
  const wide = useMedia("(min-width: 700px)");
  const page = useRef<HTMLDivElement>(null);
  const notes = { ...marks, noted: {} };
  const sheet = sheetOf(puzzle, notes);
  const clue = puzzle.clues[at];

  const [cited, place] = [spotlight?.clues[0], spotlight?.places[0]];
  useLayoutEffect(() => {
    if (cited !== undefined) setAt(cited);
    page.current?.querySelector("[data-lit]")?.scrollIntoView({ block: "nearest" });
  }, [cited, place]);

  useLayoutEffect(() => setSquare(null), [solution === null]);

  function write(edit: Edit) {
    onMarks({ ...marks, marks: withEdit(notes, edit).marks });
  }

  const change: Change = (address, changed) => {
    const cell = changed(cellOf(notes, address.card, address.column));
    const edit = { cells: [{ ...address, cell }] };
    setUndos([...undos, reversed(notes, edit)]);
    write(edit);
  };

  function undo() {
    const edit = undos.at(-1);
    setUndos(undos.slice(0, -1));
    if (edit) write(edit);
  }

  /** Choosing a square brings up the clue behind its mark or number. */
  function choose(address: Address) {
    setSquare(address);
    const behind = cluesAt(puzzle, address.card, Number(address.column));
    if (behind[0] !== undefined && !behind.includes(at)) setAt(behind[0]);
  }

  /** The first tap only chooses a square, since the rows are too low to be sure of. */
  function press(card: string, column: string) {
    if (card === square?.card && column === square.column) change(square, cycled);
  }

  const clues = { puzzle, at, lit: spotlight?.clues ?? [], onChoose: setAt };
  return (
    <div class={classes("stash-puzzle", spotlight?.tone === "wrong" && "stash-puzzle-wrong")}>
      {wide && (
        <div class="stash-puzzle-log paper">
          <ClueList {...clues} />
        </div>
      )}
      <div class="stash-notes paper">
        <div ref={page} class="stash-notes-page">
          {!solution && (
            <Switch
              label="Assistant"
              checked={marks.assistant}
              onChange={(assistant) => onMarks({ ...marks, assistant })}
            />
          )}
          <Sheet
            label="Notes sheet"
            columns={columnsOf(puzzle)}
            {...sheet}
            lit={clue?.cards}
            litSquares={spotlight?.places}
            flag={({ id }) => <Part clue={clue} seat={Number(id)} />}
            current={square}
            onMove={choose}
            onPress={solution ? undefined : press}
            onType={solution ? undefined : typeWith(change)}
          />
        </div>
        {!wide && <ClueStepper {...clues} />}
        {!solution && (
          <div class="stash-keys">
            {square ? (
              <PenKeys {...{ square, notes, change }} />
            ) : (
              <p class="stash-keys-help soft">Tap a square or a card’s name to mark it.</p>
            )}
            <IconButton
              icon={Undo}
              label="Undo the last mark"
              aria-disabled={!undos.length}
              onClick={undo}
            />
            <Button kind="primary" onClick={() => setAnswering(true)}>
              Answer
            </Button>
          </div>
        )}
      </div>
      {answering && !solution && (
        <AnswerDialog
          sheet={sheet}
          tried={props.tried}
          onAnswer={props.answer}
          onClose={() => setAnswering(false)}
        />
      )}
    </div>
  );
}
