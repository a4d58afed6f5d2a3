import type { ComponentChildren } from "preact";
import Trophy from "~icons/lucide/trophy";
import type { LeagueSeat, LeagueTable } from "../../generated/api";
import { ago } from "../../shared/wording";
import { classes } from "../../ui/classes";
import type { Game } from "../catalogue";
import { me } from "../identity";
import { remarksOn } from "./progress";

function notesOn(seat: LeagueSeat, role: string | undefined, live: boolean): string {
  const now = live && !seat.gone;
  return [
    role,
    seat.team && `team ${seat.team}`,
    seat.gone && "gone",
    now && seat.to_move && "to move",
    now && seat.absent && "not there",
    seat.coached && "coached",
  ]
    .filter(Boolean)
    .join(" · ");
}

interface TableCardProps {
  table: LeagueTable;
  game: Game;
  /** The league is read often enough to say whose move it is. */
  live: boolean;
  children?: ComponentChildren;
}

export function TableCard({ table, game, live, children }: TableCardProps) {
  const { number, seats, status, winners, counts, moved_at } = table;
  const playing = status === "playing";
  const own = table.players.includes(me.value?.id ?? "");
  // A clock that runs out moves the game too, so an empty table would look active.
  const empty = live && seats.every(({ bot, gone, absent }) => bot || gone || absent);
  const activity = live && moved_at ? `Active ${ago(moved_at)}` : "Playing";
  return (
    <li class={classes("league-table panel", own && "league-own")} data-league-table={number}>
      <div class="league-table-head">
        <h3>Table {number}</h3>
        <span class={classes("small", playing && !empty ? "league-running" : "soft")}>
          {!playing ? "Over" : empty ? "Nobody is there" : activity}
        </span>
      </div>
      <ul class="plain-list">
        {seats.map((seat, index) => (
          <li key={index}>
            <span>
              <bdi>{seat.label}</bdi>{" "}
              <small class="soft">{notesOn(seat, game.roles[index], live)}</small>
            </span>
            {winners.includes(index) && (
              <>
                <Trophy />
                <span class="sr-only">won</span>
              </>
            )}
            {counts && !seat.bot && <span class="league-points">{seat.points}</span>}
          </li>
        ))}
      </ul>
      {!playing && <p class="soft small">{remarksOn(table).join(" ")}</p>}
      {children}
    </li>
  );
}
