import { SeatBadge } from "../ui/SeatBadge";
import { useTableContext } from "./context";
import "./player-name.css";

export function PlayerName({ seat }: { seat: number }) {
  const { table } = useTableContext();
  const player = table.players[seat];
  if (!player) return null;
  const note = seat === table.seat && !table.replay ? "you" : player.note;
  return (
    <span class="player-name" title={player.name}>
      <SeatBadge seat={seat} name={player.name} bot={player.bot} />
      <bdi>{player.name}</bdi>
      {note && <small> ({note})</small>}
    </span>
  );
}
