import type { Deal, DealEntry } from "../../generated/api";
import { counted } from "../../shared/wording";
import { classes } from "../../ui/classes";
import "./deals.css";

function resultOf({ result, turns }: DealEntry): string {
  if (turns === null) return result === "unfinished" ? "Not finished" : "Did not solve it";
  return result === "coached" ? `${counted(turns, "turn")}, coached` : counted(turns, "turn");
}

/** Who has solved a deal, in how many turns. */
export function DealBoard({ deal }: { deal: Deal }) {
  const unlisted = deal.players - deal.board.length;
  if (!deal.players) return <p class="soft">Nobody has played it yet.</p>;
  return (
    <>
      <ol class="deal-board plain-list" aria-label="Who solved it">
        {deal.board.map((entry, at) => (
          <li key={at} class={classes(entry.you && "deal-board-you")}>
            <span>{entry.place ?? "–"}</span>
            <span>
              <bdi>{entry.name}</bdi> {entry.you && "(you) "}
              {entry.original && <small class="soft">played it first</small>}
            </span>
            <span>{resultOf(entry)}</span>
          </li>
        ))}
      </ol>
      {unlisted > 0 && <p class="soft small">And {counted(unlisted, "other player")}.</p>}
    </>
  );
}
