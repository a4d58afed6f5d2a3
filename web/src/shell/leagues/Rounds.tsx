import { useState } from "preact/hooks";
import Previous from "~icons/lucide/chevron-left";
import Next from "~icons/lucide/chevron-right";
import type { LeagueTable } from "../../generated/api";
import { ago } from "../../shared/wording";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { me } from "../identity";
import { organises, roleWorth } from "./progress";
import { TableCard } from "./TableCard";
import type { OpenLeague } from "./useLeague";

function visitLabel({ status, seats }: LeagueTable): string | null {
  if (status !== "playing") return status === "finished" ? "See the game" : null;
  return seats.some(({ player, gone }) => player === me.value?.id && !gone) ? "Play" : "Watch";
}

/** The tables of one round, by default the latest. */
export function Rounds({
  league,
  game,
  onPick,
}: OpenLeague & { onPick(table: LeagueTable): void }) {
  const [chosen, choose] = useState<number | null>(null);
  const last = league.rounds.length;
  const round = league.rounds[(chosen ?? last) - 1];
  if (!round) return <Empty title="No round has begun" />;
  const turn = (by: number) => choose(round.number + by < last ? round.number + by : null);
  const rules = organises(league) && !league.finished;
  const live = rules || typeof league.options.days === "number";

  return (
    <>
      <div class="league-round">
        <IconButton
          icon={Previous}
          label="Earlier round"
          disabled={round.number === 1}
          onClick={() => turn(-1)}
        />
        <div>
          <h2>Round {round.number}</h2>
          <p class="soft small">Began {ago(round.started_at)}</p>
        </div>
        <IconButton
          icon={Next}
          label="Later round"
          disabled={round.number === last}
          onClick={() => turn(1)}
        />
      </div>
      {game.roles.length > 0 && <p class="soft small">{roleWorth(round, game.roles)}</p>}
      <ul class="league-tables plain-list">
        {round.tables.map((table) => (
          <TableCard key={table.code} table={table} game={game} live={live}>
            <div class="tiles">
              {visitLabel(table) && (
                <LinkButton href={`/t/${table.code}`}>{visitLabel(table)}</LinkButton>
              )}
              {rules && (
                <Button onClick={() => onPick(table)}>
                  {table.status === "playing" ? "End the game" : "Correct"}
                </Button>
              )}
            </div>
          </TableCard>
        ))}
      </ul>
    </>
  );
}
