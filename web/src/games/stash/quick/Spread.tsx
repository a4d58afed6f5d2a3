/** The notes sheet on two facing pages, whose rows are tall enough to pick with a thumb. */

import { useDraft } from "../../../table/draft";
import { classes } from "../../../ui/classes";
import { type Clue, cardsOf } from "../clues";
import type { Column } from "../notes/columns";
import { useCursor } from "../notes/cursor";
import { Part } from "../notes/Part";
import { Sheet } from "../notes/Sheet";
import { useMarking } from "../notes/useMarking";
import { useSheet } from "../notes/useSheet";
import { useStash } from "../table";
import { Tools } from "./Tools";
import { usePicks } from "./usePicks";

export function Spread({ clue }: { clue: Clue | undefined }) {
  const table = useStash();
  const cursor = useCursor();
  const { columns, read, verdict, faceUp } = useSheet();
  const { square, move, press, type, used } = useMarking();
  const { mayPick, picks, pick } = usePicks();
  // Only the player changes what a tap does: a turn that arrives never does.
  const [marking, setMarking] = useDraft("marking", false, "game");
  const asking = Boolean(table.offer("ask"));
  // The rows of somebody else's question would look like picks.
  const lit = clue && (!asking || cursor.earlier.value !== null) ? cardsOf(clue) : [];

  const page = {
    ...{ columns, read, verdict, faceUp, lit },
    picked: Object.values(picks),
    flag: (column: Column) => clue && <Part clue={clue} column={column} />,
    current: square,
    onMove: move,
    onPress: marking ? press : mayPick ? pick : undefined,
    onType: table.replay ? undefined : type,
  };
  return (
    <div
      class={classes("stash-spread", marking && "stash-marking")}
      data-coach="notes"
      onPointerDownCapture={used}
      onKeyDownCapture={used}
    >
      <div class="stash-page paper" data-coach="hand">
        <Sheet label="Who and how" kinds={["crew", "method"]} {...page} />
      </div>
      <div class="stash-page paper">
        <Sheet label="Where" kinds={["location"]} {...page} />
        {!table.replay && <Tools marking={marking} onMarking={setMarking} />}
      </div>
    </div>
  );
}
