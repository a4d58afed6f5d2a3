import { useEffect, useState } from "preact/hooks";
import Swap from "~icons/lucide/arrow-left-right";
import Circle from "~icons/lucide/circle";
import Pen from "~icons/lucide/pen-line";
import Undo from "~icons/lucide/undo-2";
import type { SecretsPuzzle, SecretsPuzzleMarks } from "../../../generated/secrets";
import type { BoardProps, Spotlight } from "../../../table/puzzle";
import { Button } from "../../../ui/Button";
import { toggled } from "../notes/marks";
import { AnswerSheet } from "./AnswerSheet";
import { Clues } from "./Clues";
import { SheetPage } from "./SheetPage";
import {
  cardOn,
  coverAt,
  coveredSlots,
  pageOf,
  type Side,
  sideOf,
  unnoted,
  withCircle,
  withPage,
} from "./sheet";

type Marks = SecretsPuzzleMarks;

/** The page that a hint is about, unless either will do. */
function sideLit(puzzle: SecretsPuzzle, { clues, places }: Spotlight): Side | undefined {
  const card = places[0]?.split(":")[0];
  const isOn = (side: Side) => coveredSlots(puzzle).some((at) => cardOn(puzzle, side, at) === card);
  const clue = clues.find((number) => number !== coverAt(puzzle));
  return (
    (["before", "now"] as const).find(isOn) ?? (clue === undefined ? clue : sideOf(puzzle, clue))
  );
}

/** Takes back the player's own changes, as far as the last hint that was marked for them. */
function useUndo(marks: Marks, onMarks: (marks: Marks) => void) {
  const [changes, setChanges] = useState<{ before: Marks; after: Marks }[]>([]);
  const last = changes.at(-1);
  const current = last && JSON.stringify(last.after) === JSON.stringify(marks);
  return {
    write(after: Marks) {
      setChanges([...(current ? changes : []), { before: marks, after }]);
      onMarks(after);
    },
    undo: current
      ? () => {
          setChanges(changes.slice(0, -1));
          onMarks(last.before);
        }
      : undefined,
  };
}

export function Board(props: BoardProps<SecretsPuzzle, number[], Marks>) {
  const { puzzle, marks, spotlight, solution } = props;
  const sides: Side[] = coverAt(puzzle) < 0 ? ["now"] : ["before", "now"];
  const [open, setOpen] = useState<Side>("now");
  const [circling, setCircling] = useState(false);
  const [answering, setAnswering] = useState(false);
  const [noted, setNoted] = useState<number>();
  const { write, undo } = useUndo(marks, props.onMarks);
  const [next] = unnoted(puzzle, marks);

  const wanted = spotlight && sideLit(puzzle, spotlight);
  useEffect(() => {
    if (wanted) setOpen(wanted);
  }, [wanted, JSON.stringify(spotlight)]);

  function tap(side: Side, slot: number, time: number) {
    write(
      circling
        ? withCircle(puzzle, marks, side, slot, time)
        : withPage(puzzle, marks, side, toggled(pageOf(puzzle, marks, side), slot, time)),
    );
    setCircling(false);
    setNoted(undefined);
  }

  function note() {
    if (!next) return;
    write(next.marks);
    setOpen(next.side);
    setNoted(next.number);
  }

  return (
    <div class="secrets-case paper" data-pages={sides.length} data-tone={spotlight?.tone}>
      <Clues puzzle={puzzle} lit={spotlight?.clues ?? (noted === undefined ? [] : [noted])} />
      <div class="secrets-case-pages">
        {sides.map((side) => (
          <SheetPage
            key={side}
            {...{ puzzle, marks, side, circling }}
            open={side === open}
            lit={spotlight?.places ?? []}
            onTap={solution ? undefined : (slot, time) => tap(side, slot, time)}
          />
        ))}
      </div>
      <div class="secrets-case-tools">
        {sides.length > 1 && (
          <Button
            class="secrets-case-turn"
            icon={Swap}
            onClick={() => setOpen(open === "now" ? "before" : "now")}
          >
            {open === "now" ? "Before" : "Now"}
          </Button>
        )}
        {!solution && (
          <>
            <Button icon={Pen} disabled={!next} onClick={note}>
              Note it
            </Button>
            <Button icon={Circle} aria-pressed={circling} onClick={() => setCircling(!circling)}>
              Circle
            </Button>
            <Button
              class="icon-only"
              icon={Undo}
              aria-label="Undo"
              disabled={!undo}
              onClick={undo}
            />
            <Button kind="primary" onClick={() => setAnswering(true)}>
              Answer
            </Button>
          </>
        )}
      </div>
      {answering && !solution && (
        <AnswerSheet
          page={pageOf(puzzle, marks, "now")}
          tried={props.tried}
          answer={props.answer}
          onClose={() => setAnswering(false)}
        />
      )}
    </div>
  );
}
