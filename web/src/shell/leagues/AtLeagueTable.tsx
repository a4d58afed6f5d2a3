/** What the pages of a table show and do when a league has seated it. */

import Trophy from "~icons/lucide/trophy";
import type { League, LeaguePlace, State } from "../../generated/api";
import { request } from "../../shared/api";
import { Page } from "../../shared/Page";
import { counted } from "../../shared/wording";
import { LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import { me } from "../identity";
import { leaguePath } from "./paths";
import { usePulse } from "./usePulse";

function Follower({ code }: { code: string }) {
  usePulse(code);
  return null;
}

/** Takes someone who has no game to play here to their next table, once there is one. */
export function FollowLeague({ state: { league, status, seat } }: { state: State }) {
  const free = status === "over" || seat === null;
  return league && free && me.value ? <Follower code={league.code} /> : null;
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
  const league = useLoaded(() => request<League>("GET", leaguePath(place.code)), place.code).value;
  const own = league?.standings.find(({ player }) => player === me.value?.id);
  const comes = own?.status === "in" && !league?.finished;
  return (
    <>
      <BackToLeague place={place} />
      <p class="soft small" style={{ minHeight: "2lh" }}>
        {own
          ? `You are in place ${own.place}, with ${counted(own.points, "point")}.`
          : `This was table ${place.table} of round ${place.round}.`}
        {comes && " This page takes you to your next table."}
      </p>
    </>
  );
}

export function EndedLeagueTable({ state, place }: { state: State; place: LeaguePlace }) {
  return (
    <Page title={`Round ${place.round}, table ${place.table}`}>
      <FollowLeague state={state} />
      <div class="paper stack">
        <Empty icon={Trophy} title="This game has been ended">
          The league’s page says who ended it, and how it counts.
        </Empty>
        <BackToLeague place={place} />
      </div>
    </Page>
  );
}
