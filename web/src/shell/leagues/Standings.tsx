import Pencil from "~icons/lucide/pencil";
import type { League, LeagueStanding } from "../../generated/api";
import { listed } from "../../shared/wording";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Empty } from "../../ui/States";
import { me } from "../identity";

const REMARKS = { in: "", sitting_out: "sitting out", dropped: "dropped out", removed: "" };

interface StandingsProps {
  league: League;
  /** For the organiser. */
  onPick?(entrant: LeagueStanding): void;
}

export function Standings({ league: { standings, rounds }, onPick }: StandingsProps) {
  if (!standings.length) return <Empty title="Nobody has entered yet" />;
  const begun = standings.some(({ played }) => played > 0);
  const corrected = rounds.filter(({ tables }) => tables.some((table) => table.corrected));
  return (
    <table class="league-standings">
      {corrected.length > 0 && (
        <caption class="soft small">
          {corrected.length > 1
            ? `The organiser has made corrections to rounds ${listed(corrected.map(({ number }) => number))}.`
            : `The organiser has made a correction to round ${corrected[0]?.number}.`}
        </caption>
      )}
      <thead>
        <tr>
          {begun && (
            <th scope="col" aria-label="Place">
              #
            </th>
          )}
          <th scope="col" class="league-name">
            Player
          </th>
          {begun && (
            <>
              <th scope="col">Played</th>
              <th scope="col">Won</th>
              <th scope="col">Points</th>
              <th scope="col">
                <abbr title="Opponents’ points per game">Opp.</abbr>
              </th>
            </>
          )}
          {onPick && (
            <th scope="col">
              <span class="sr-only">Change</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {standings.map((one) => (
          <tr key={one.player} class={classes(one.player === me.value?.id && "league-own")}>
            {begun && <td>{one.place}</td>}
            <th scope="row" class="league-name">
              <bdi>{one.label}</bdi>
              {one.status !== "in" && <small class="soft">{REMARKS[one.status]}</small>}
            </th>
            {begun && (
              <>
                <td>{one.played}</td>
                <td>{one.won}</td>
                <td class="league-points">{one.points}</td>
                <td class="soft">{one.opposition.toFixed(1)}</td>
              </>
            )}
            {onPick && (
              <td class="league-pick">
                <IconButton
                  icon={Pencil}
                  label={`Change ${one.label}`}
                  onClick={() => onPick(one)}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
