import Terminal from "~icons/lucide/square-terminal";
import { classes } from "../ui/classes";
import { useTableContext } from "./context";
import { PlayerBadge } from "./PlayerBadge";
import "./player-name.css";

/** A player's badge and name, with a word on their state. `short` is for narrow places. */
export function PlayerName({ seat, short }: { seat: number; short?: boolean }) {
  const { table, game } = useTableContext();
  const player = table.players[seat];
  if (!player) return null;
  const out = game.isOut?.(seat, table);
  const you = seat === table.you;
  const notes = [you ? "you" : player.note, out && "out", player.coached && "coached"]
    .filter(Boolean)
    .join(", ");
  return (
    <span class={classes("player-name", out && "player-name-out")} title={player.name}>
      <PlayerBadge seat={seat} />
      <bdi>{short ? player.short : player.name}</bdi>
      {player.program && (
        <small role="img" aria-label="program" title="A program">
          <Terminal />
        </small>
      )}
      {notes && <small> ({notes})</small>}
    </span>
  );
}
