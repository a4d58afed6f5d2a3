import { SeatBadge } from "../ui/SeatBadge";
import { useTableContext } from "./context";

/** The one badge that a player has, wherever they appear at a table. */
export function PlayerBadge({ seat }: { seat: number }) {
  const { table, game } = useTableContext();
  return (
    <SeatBadge
      seat={seat}
      monogram={table.players[seat]?.monogram ?? ""}
      icon={game.seatIcon?.(seat, table.options)}
      out={game.isOut?.(seat, table)}
    />
  );
}
