import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import Lock from "~icons/game-icons/padlock";
import type { Replay, State } from "../../generated/api";
import { request, tablePath } from "../../shared/api";
import { Page } from "../../shared/Page";
import type { GameModule, Numbered, Table } from "../../table/module";
import { type Source, SourceContext } from "../../table/source";
import { LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import type { Game } from "../catalogue";
import { PagePending } from "../Lazy";
import { FollowLeague } from "../leagues/AtLeagueTable";
import { tableOf } from "../tableOf";
import { WithGame } from "../WithGame";
import { openRecord, RECORD_SOURCE, recordFile } from "./recordFile";

export interface FinishedGame {
  state: State;
  game: Game;
  module: GameModule;
}

interface FinishedProps {
  /** Without one, the game is that of the tab's record file. */
  code?: string;
  children(game: FinishedGame): ComponentChildren;
}

function tableSource(code: string): Source {
  const fetch = <T,>(rest: string) => request<T>("GET", tablePath(code, rest));
  return { page: `/t/${code}`, shareable: true, fetch };
}

function GoToRecords() {
  const { route } = useLocation();
  useEffect(() => route(RECORD_SOURCE.page, true), []);
  return null;
}

/** A page that opens once the game is over. */
export function Finished(props: FinishedProps) {
  return props.code || recordFile.value ? <Loading {...props} /> : <GoToRecords />;
}

function Loading({ code, children }: FinishedProps) {
  const load = async () =>
    code ? request<State>("GET", tablePath(code)) : (await openRecord()).state;
  const loaded = useLoaded(load, code);
  const state = loaded.value;
  if (!state) return <PagePending of={loaded} />;
  if (state.status === "over") {
    return (
      <SourceContext.Provider value={code ? tableSource(state.code) : RECORD_SOURCE}>
        <FollowLeague state={state} />
        <WithGame id={state.game}>{(game, module) => children({ state, game, module })}</WithGame>
      </SourceContext.Provider>
    );
  }
  return (
    <Page title="Still under way">
      <div class="paper stack">
        <Empty icon={Lock} title="This file is sealed">
          The replay and the review open when the game is over.
        </Empty>
        <LinkButton kind="primary" href={`/t/${state.code}`}>
          Go to the table
        </LinkButton>
      </div>
    </Page>
  );
}

/** The seat that a link's query names, if the table has it. */
export function seatIn(state: State, query: string | undefined): number | undefined {
  return [...state.seats.keys()].find((seat) => String(seat) === query);
}

/** The table at one frame of a replay, from `seat`'s side. */
export function tableAt(state: State, replay: Replay, index: number, seat: number | null): Table {
  const { seq = 0, view } = replay.frames.at(index) ?? {};
  const over = seq === state.seq;
  return tableOf(state, {
    seat,
    you: seat === state.seat ? seat : null,
    view,
    seq,
    events: replay.events.slice(0, seq) as Numbered<unknown>[],
    over,
    winners: over ? state.winners : [],
    replay: true,
  });
}
