/** What the pages of a table show and do when a league has seated it. */

import { useEffect } from "preact/hooks";
import Trophy from "~icons/lucide/trophy";
import type { League, LeaguePlace, State } from "../../generated/api";
import { ApiError, request } from "../../shared/api";
import { Page } from "../../shared/Page";
import { LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import { me } from "../identity";
import { leaguePath } from "./paths";
import { ownStanding, remarksOn } from "./progress";
import { atLeagueTable } from "./TableCall";
import { latestRevision, usePulse } from "./usePulse";

function Follower({ code }: { code: string }) {
  usePulse(code);
  return null;
}

/** Takes someone who has no game to play here to their next table, once there is one. */
export function FollowLeague({ state: { league, status, seat } }: { state: State }) {
  const free = status === "over" || seat === null;
  useEffect(() => {
    atLeagueTable.value = !!league;
    return () => {
      atLeagueTable.value = false;
    };
  }, [league?.code]);
  return league && free && me.value ? <Follower code={league.code} /> : null;
}

/** It is read again whenever its pulse has news. */
function useLeagueOf({ code }: LeaguePlace): { league?: League; deleted: boolean } {
  const load = () => request<League>("GET", leaguePath(code));
  const { value, error } = useLoaded(load, `${code} ${latestRevision.value}`);
  return { league: value, deleted: error instanceof ApiError && error.status === 404 };
}

function BackToLeague({ place }: { place: LeaguePlace }) {
  return (
    <LinkButton kind="primary" icon={Trophy} href={`/l/${place.code}`}>
      Back to the league
    </LinkButton>
  );
}

/** On the end screen, in place of the rematch. */
export function AfterLeagueGame({ place }: { place: LeaguePlace }) {
  const { league, deleted } = useLeagueOf(place);
  if (deleted) return <p class="soft small">This game’s league has been deleted.</p>;
  const standing = league && ownStanding(league);
  const comes = league?.your_status === "in" && !league.finished;
  return (
    <>
      <BackToLeague place={place} />
      <p class="soft small" style={{ minHeight: "2lh" }}>
        {standing ?? `This was table ${place.table} of round ${place.round}.`}
        {comes && " This page takes you to your next table."}
      </p>
    </>
  );
}

export function EndedLeagueTable({ state, place }: { state: State; place: LeaguePlace }) {
  const { league, deleted } = useLeagueOf(place);
  const tables = league?.rounds[place.round - 1]?.tables;
  const table = tables?.find(({ code }) => code === state.code);
  return (
    <Page title={`Round ${place.round}, table ${place.table}`}>
      <FollowLeague state={state} />
      <div class="paper stack">
        <Empty icon={Trophy} title="This game has been ended">
          {deleted
            ? "The site’s operator has deleted its league."
            : table && table.status !== "playing" && remarksOn(table).join(" ")}
        </Empty>
        {deleted ? (
          <LinkButton href="/">Back to the games</LinkButton>
        ) : (
          <BackToLeague place={place} />
        )}
      </div>
    </Page>
  );
}
