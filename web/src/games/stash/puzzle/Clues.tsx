/** A puzzle's clues: one at a time under the sheet, or all of them in a list. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Previous from "~icons/lucide/chevron-left";
import Next from "~icons/lucide/chevron-right";
import List from "~icons/lucide/list-ordered";
import { listed } from "../../../shared/wording";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Slips } from "../Cards";
import { capitalised, spoken } from "../deck";
import type { Clue, Puzzle } from "./puzzle";
import "../scene.css";

export interface CluesProps {
  puzzle: Puzzle;
  /** The clue whose rows are lit. */
  at: number;
  /** Those that a hint or a wrong answer is about. */
  lit: readonly number[];
  onChoose(at: number): void;
}

/** What stands above a clue's cards, and what stands below. */
function linesOf({ players, me }: Puzzle, clue: Clue): [string, string] {
  const name = (seat: number) => (seat === me ? "you" : (players[seat]?.name ?? ""));
  if (clue.type === "accusation") return [`${name(clue.accuser)} accused`, "That was wrong."];
  const { asker, passed, shower, shown } = clue;
  const asked = `${capitalised(name(asker))} asked about`;
  if (shower === null) return [asked, "Everyone else passed."];
  const passes = passed.length ? `${capitalised(listed(passed.map(name)))} passed. ` : "";
  const showed = shown ? spoken(shown) : "a card";
  return [asked, `${passes}${capitalised(name(shower))} showed ${showed}.`];
}

function Story({ puzzle, at }: { puzzle: Puzzle; at: number }) {
  const clue = puzzle.clues[at];
  if (!clue) return null;
  const [above, below] = linesOf(puzzle, clue);
  return (
    <span class="stash-story">
      <span class="stash-line">
        <b>Clue {at + 1}.</b> {above}{" "}
      </span>
      <Slips cards={clue.cards} seen={clue.type === "question" && clue.shown ? [clue.shown] : []} />
      <span class={classes("stash-line", clue.type === "accusation" && "stash-urgent")}>
        {below}
      </span>
    </span>
  );
}

export function ClueList({ puzzle, at, lit, onChoose }: CluesProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[at]?.scrollIntoView({ block: "nearest" });
  }, [at]);
  return (
    <ol ref={list} class="stash-puzzle-clues" aria-label="Clues">
      {puzzle.clues.map((_, clue) => (
        <li key={clue}>
          <button
            type="button"
            class={classes(lit.includes(clue) && "stash-puzzle-cited")}
            aria-current={clue === at}
            onClick={() => onChoose(clue)}
          >
            <Story puzzle={puzzle} at={clue} />
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ClueStepper(props: CluesProps) {
  const { puzzle, at, lit, onChoose } = props;
  const [listing, setListing] = useState(false);
  const count = puzzle.clues.length;
  return (
    <section
      class={classes("stash-stepper", lit.includes(at) && "stash-puzzle-cited")}
      aria-label="Clues"
    >
      <IconButton
        icon={Previous}
        label="Earlier clue"
        onClick={() => onChoose((at + count - 1) % count)}
      />
      <button type="button" class="stash-puzzle-clue" onClick={() => setListing(true)}>
        <Story puzzle={puzzle} at={at} />
        <span class="stash-puzzle-all">
          <List /> All {count}
        </span>
      </button>
      <IconButton icon={Next} label="Later clue" onClick={() => onChoose((at + 1) % count)} />
      {listing && (
        <Dialog title="Clues" onClose={() => setListing(false)}>
          <ClueList
            {...props}
            onChoose={(clue) => {
              onChoose(clue);
              setListing(false);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}
