import { PlayerName } from "../../table/PlayerName";
import { Laid, Rows } from "./Cards";
import { playerAt, type Secrets, teamsOf } from "./table";
import "./results.css";

/** Every card, and how each score adds up. Winners come first. */
export function Ending({ table }: { table: Secrets }) {
  const result = table.events.findLast((event) => event.type === "revealed");
  if (!result) return null;
  const total = (team: number[]) =>
    team.reduce((sum, seat) => sum + (table.view.scores?.[seat] ?? 0), 0);
  const won = (team: number[]) => Number(team.some((seat) => result.winners.includes(seat)));
  const teams = teamsOf(table).sort((a, b) => won(b) - won(a) || total(b) - total(a));
  const [first = [], second = []] = teams;

  function tieBreak() {
    const locked = (team: number[]) =>
      team.reduce((sum, seat) => sum + playerAt(table, seat).locker, 0);
    if (locked(first) !== locked(second)) return "Level on points, so the fuller Locker decides.";
    const outcome = won(second) ? "the win is shared" : "the player who did not start wins";
    return `Level on points and on Lockers, so ${outcome}.`;
  }

  return (
    <div class="secrets-ending stack">
      {total(first) === total(second) && <p>{tieBreak()}</p>}
      {teams.map((team) => (
        <div key={team[0]} class="secrets-side panel">
          {team.map((seat) => (
            <Score key={seat} table={table} seat={seat} points={result.points[seat] ?? [0, 0, 0]} />
          ))}
          {team.length > 1 && (
            <p class="secrets-together">
              Together <b>{total(team)}</b>
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

interface ScoreProps {
  table: Secrets;
  seat: number;
  points: [number, number, number];
}

function Score({ table, seat, points: [secret, locker, loose] }: ScoreProps) {
  const { cards, evidence } = playerAt(table, seat);
  const parts = [
    ["Latest secret", secret],
    ["Locker", `+ ${locker}`],
    [`${evidence} loose ÷ 2`, `+ ${loose}`],
    ["Points", `= ${secret + locker + loose}`],
  ];
  return (
    <div class="secrets-score">
      <h2>
        <PlayerName seat={seat} />
      </h2>
      <Rows>
        {(slot) => (
          <Laid key={slot} seat={seat} slot={slot} selected={cards[slot]?.time === secret} />
        )}
      </Rows>
      <dl>
        {parts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
