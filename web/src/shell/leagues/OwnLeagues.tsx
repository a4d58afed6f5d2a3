/** The player's own leagues, and the way to them from the home page. */

import Trophy from "~icons/lucide/trophy";
import type { OwnLeague, OwnLeagues } from "../../generated/api";
import { request } from "../../shared/api";
import { LinkButton } from "../../ui/Button";
import { type Loaded, useLoaded } from "../../ui/useLoaded";
import { findGame } from "../catalogue";
import { me } from "../identity";
import "../home/table-lists.css";

const SHOWN_AT_HOME = 2;
const PARTS = { in: "Entered", sitting_out: "Sitting out", dropped: "Dropped out", removed: "" };

export function useOwnLeagues(): Loaded<OwnLeague[]> {
  const player = me.value?.id;
  return useLoaded(
    async () => (player ? (await request<OwnLeagues>("GET", "/api/me/leagues")).leagues : []),
    player,
  );
}

export function LeagueList({ leagues }: { leagues: readonly OwnLeague[] }) {
  return (
    <ul class="table-list plain-list">
      {leagues.map(({ code, name, game, rounds, finished, organiser, status }) => (
        <li key={code}>
          <a href={`/l/${code}`}>
            <Trophy />
            <span class="table-list-about">
              <strong dir="auto">{name}</strong>
              <span class="soft small">
                {findGame(game)?.title ?? game} ·{" "}
                {organiser || !status ? "Organiser" : PARTS[status]}
              </span>
            </span>
            <span class="table-list-state">
              {finished ? "Finished" : rounds ? `Round ${rounds}` : "Not begun"}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function LeaguesPanel() {
  const all = useOwnLeagues().value ?? [];
  const current = all.filter((one) => !one.finished && (one.organiser || one.status !== "dropped"));
  return (
    <section class="panel stack">
      <h2>{current.length ? "Your leagues" : "Running a club?"}</h2>
      {current.length ? (
        <LeagueList leagues={current.slice(0, SHOWN_AT_HOME)} />
      ) : (
        <p class="soft">A league seats everyone round by round, and keeps the standings.</p>
      )}
      <LinkButton icon={Trophy} href="/leagues">
        Leagues
      </LinkButton>
    </section>
  );
}
