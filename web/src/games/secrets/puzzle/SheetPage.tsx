import type { SecretsPuzzle, SecretsPuzzleMarks } from "../../../generated/secrets";
import { letter, ROWS, TIMES } from "../deck";
import { TimeRow } from "../notes/TimeRow";
import { cardOn, coveredSlots, pageOf, type Side, timesLeft } from "./sheet";

interface SheetPageProps {
  puzzle: SecretsPuzzle;
  marks: SecretsPuzzleMarks;
  side: Side;
  /** A narrow screen shows only the open page. */
  open: boolean;
  lit: readonly string[];
  circling: boolean;
  onTap?(slot: number, time: number): void;
}

export function SheetPage({ puzzle, marks, side, open, lit, circling, onTap }: SheetPageProps) {
  const page = pageOf(puzzle, marks, side);
  const covered = coveredSlots(puzzle);
  const title = side === "before" ? "Before the cover" : "Now";
  return (
    <section class="secrets-case-page" aria-label={title} data-side={side} data-open={open}>
      {ROWS.map(({ name, slots }, row) => (
        <div key={name} class="secrets-grid" data-circling={circling || undefined}>
          <p class="secrets-case-heading">
            <span>{name}</span>
            {covered.length > 0 && row === 0 && <strong>{title}</strong>}
            {covered.length > 0 && row === 1 && <OtherSide {...{ puzzle, marks, side }} />}
          </p>
          {slots.map((slot) => {
            const card = cardOn(puzzle, side, slot);
            return (
              <div key={slot} data-old={card !== letter(slot) || undefined}>
                <TimeRow
                  label={`Card ${card}`}
                  slot={card}
                  prints={puzzle.prints}
                  left={timesLeft(page, slot)}
                  struckBy={(time) => (page[slot]?.includes(time) ? "you" : null)}
                  lit={(time) => lit.includes(`${card}:${time}`)}
                  circling={circling}
                  onTap={onTap && ((time) => onTap(slot, time))}
                />
              </div>
            );
          })}
        </div>
      ))}
    </section>
  );
}

/** What the other page leaves for the covered cards, so that it need not be carried in the head. */
function OtherSide({ puzzle, marks, side }: Pick<SheetPageProps, "puzzle" | "marks" | "side">) {
  const other = side === "now" ? "before" : "now";
  const page = pageOf(puzzle, marks, other);
  return (
    <span class="secrets-case-other">
      {other === "now" ? "Now:" : "Before:"}
      {coveredSlots(puzzle).map((slot) => (
        <span key={slot}>
          <b>{letter(slot)}</b> {inBrief(timesLeft(page, slot))}
        </span>
      ))}
    </span>
  );
}

function inBrief(left: number[]): string {
  const struck = TIMES.filter((time) => !left.includes(time));
  if (!struck.length) return "any";
  return struck.length < 3 ? `not ${struck.join(",")}` : left.join(",") || "none";
}
