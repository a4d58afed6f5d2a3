import type { Summary } from "../../generated/api";

const NO_DEADLINE = Number.MAX_SAFE_INTEGER;

/** A rematch keeps a seat for you, and you have not said whether you are in. */
export function isInvitation({ status, seat, seats, public: open }: Summary): boolean {
  return status === "waiting" && !open && seat !== null && seats[seat]?.awaited === true;
}

/** There is something for you to do or to see. */
export function waitsForYou(table: Summary): boolean {
  return table.your_move || table.unseen_result || isInvitation(table);
}

/** Your move first, by the time left for it; then results and invitations; then the latest. */
export function byUrgency(one: Summary, other: Summary): number {
  return (
    Number(other.your_move) - Number(one.your_move) ||
    (one.seconds ?? NO_DEADLINE) - (other.seconds ?? NO_DEADLINE) ||
    Number(waitsForYou(other)) - Number(waitsForYou(one)) ||
    other.updated_at - one.updated_at
  );
}
