import type { Summary } from "../../generated/api";

const NO_DEADLINE = Number.MAX_SAFE_INTEGER;

/** Your move first, by the time that is left for it; then the last to have changed. */
export function byUrgency(one: Summary, other: Summary): number {
  return (
    Number(other.your_move) - Number(one.your_move) ||
    (one.seconds ?? NO_DEADLINE) - (other.seconds ?? NO_DEADLINE) ||
    other.updated_at - one.updated_at
  );
}
