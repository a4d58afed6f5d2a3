import { letter } from "../deck";
import { cardName, opening, useSecrets } from "../table";
import type { Page } from "./page";
import { TimeRow } from "./TimeRow";

interface TimeKeysProps {
  page: Page;
  seat: number;
  slot: number;
  /** A tap circles the Time, and does not strike it out. */
  circling?: boolean;
  onTap(time: number): void;
}

/** The notes on one hidden card at a table. */
export function TimeKeys({ page, seat, slot, circling, onTap }: TimeKeysProps) {
  const table = useSecrets();
  return (
    <TimeRow
      label={`${cardName(table, seat, slot)}: your notes`}
      slot={letter(slot)}
      prints={opening(table).prints}
      left={page.candidates(slot).times}
      struckBy={(time) => page.struckBy(slot, time)}
      circling={circling}
      onTap={onTap}
    />
  );
}
