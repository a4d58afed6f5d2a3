/** One clue beside the sheet, between keys that step through the others. */

import Previous from "~icons/lucide/chevron-left";
import Next from "~icons/lucide/chevron-right";
import Play from "~icons/lucide/play";
import { Button, IconButton } from "../../../ui/Button";
import { ClueStory } from "../ClueStory";
import type { Clue } from "../clues";
import { botsAreHeld } from "../status";
import { useStash } from "../table";
import { useCursor } from "./cursor";

interface StepperProps {
  clues: readonly Clue[];
  clue: Clue | undefined;
  /** What it says before the first clue. */
  intro?: string;
}

const INTRO = "Each question will appear here, and light up its three rows.";

export function Stepper({ clues, clue, intro = INTRO }: StepperProps) {
  const table = useStash();
  const cursor = useCursor();
  const at = clue ? clues.indexOf(clue) : -1;
  const last = clues.length - 1;

  function step(by: number) {
    const next = clues[at + by];
    if (next) cursor.earlier.value = at + by === last ? null : next.seq;
  }

  return (
    <section class="stash-stepper" aria-label="Questions">
      <IconButton
        icon={Previous}
        label="Earlier question"
        aria-disabled={at < 1}
        onClick={() => step(-1)}
      />
      {clue ? <ClueStory clue={clue} brief /> : <p class="stash-story soft">{intro}</p>}
      {at === last && table.view.board && botsAreHeld(table) ? (
        <Button kind="primary" icon={Play} onClick={() => table.bots?.goOn()}>
          Go on
        </Button>
      ) : (
        <IconButton
          icon={Next}
          label="Later question"
          aria-disabled={at === last}
          onClick={() => step(1)}
        />
      )}
    </section>
  );
}
