import Envelope from "~icons/game-icons/envelope";
import Badge from "~icons/game-icons/police-badge";
import { classes } from "../../ui/classes";
import type { Sheet } from "./dialogs/Sheets";
import { offersOf, opening, type UseOffer, useSecrets, whose } from "./table";

interface MiddleProps {
  collect(): void;
  open(sheet: Sheet): void;
}

/** The pool, and with three or four players the Badge. */
export function Middle({ collect, open }: MiddleProps) {
  const table = useSecrets();
  const { pool, badge } = table.view;
  const collectable = !!table.offer("collect");
  const badgeUsable = offersOf<UseOffer>(table, "use").some((offer) => offer.badge[0]);
  const badgeAction = table.offer("claim") ? "Claim" : badgeUsable ? "Use" : null;
  const where = badge === null ? "in the middle" : `in ${whose(table, badge)} hands`;
  return (
    <div class="secrets-middle">
      <button
        type="button"
        class={classes("secrets-pool", collectable && "secrets-live")}
        data-coach="pool"
        aria-disabled={!collectable}
        onClick={() => collectable && collect()}
      >
        <Envelope />
        <b>{pool}</b>
        <span class="secrets-pool-name">
          Evidence in the pool{collectable && <span class="sr-only">: take one</span>}
        </span>
        <span class="secrets-pieces">
          {Array.from({ length: opening(table).pool }, (_, piece) => (
            <i key={piece} data-gone={piece >= pool || undefined} />
          ))}
        </span>
      </button>
      {table.players.length > 2 && (
        <button
          type="button"
          class={classes("secrets-badge", badgeAction && "secrets-live")}
          aria-label={`${badgeAction ? `${badgeAction} the` : "The"} Badge, ${where}`}
          data-held={badge !== null || undefined}
          onClick={() => open({ kind: "badge" })}
        >
          <Badge />
          {badgeAction ?? "Badge"}
        </button>
      )}
    </div>
  );
}
