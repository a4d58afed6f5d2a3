import type { ComponentChildren } from "preact";
import type { Listing } from "../../generated/api";
import { LinkButton } from "../../ui/Button";
import { byUrgency } from "../home/urgency";
import { usePolled } from "../usePolled";

const POLL_MS = 30_000;

interface NextGameProps {
  /** The table that is open now. */
  code: string;
  /** Shown while no other slow game waits. */
  children?: ComponentChildren;
}

/** One tap to the slow game whose deadline is nearest. */
export function NextGame({ code, children }: NextGameProps) {
  const tables = usePolled<Listing>("/api/me/tables", POLL_MS).value?.tables ?? [];
  const waiting = tables.filter((one) => one.your_move && one.days && one.code !== code);
  const [next] = waiting.sort(byUrgency);
  if (!next) return children;
  return (
    <LinkButton kind="primary" href={`/t/${next.code}`}>
      Next game
    </LinkButton>
  );
}
