import Eye from "~icons/lucide/eye";
import Asking from "~icons/lucide/message-circle-question-mark";
import Cross from "~icons/lucide/x";
import type { Clue } from "../clues";
import type { Column } from "./columns";

/** The part that a column's player had in the question: asking, passing or showing. */
export function Part({ clue, column }: { clue: Clue; column: Column }) {
  if (clue.type !== "question") return column.corner === clue.location ? <Eye /> : null;
  const seat = Number(column.id);
  if (seat === clue.asker) return <Asking />;
  if (clue.passed.includes(seat)) return <Cross class="stash-sign-not" />;
  return clue.showings.some((one) => one.seat === seat) ? <Eye class="stash-sign-has" /> : null;
}
