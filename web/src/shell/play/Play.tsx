import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../../shared/Page";
import { TableContext } from "../../table/context";
import { resetPanels } from "../../table/panels";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Ending } from "../after/Ending";
import { Coach } from "../coach/Coach";
import { Frame } from "../Frame";
import { rulesInForce } from "../houseRules";
import { liveTable } from "../live/liveTable";
import type { OpenTable } from "../live/openTable";
import { deadline } from "../live/snapshot";
import { NextGame } from "../slow/NextGame";
import { Recap } from "../slow/Recap";
import { useAnnouncements, useTimeWarning } from "./announcements";
import { ChatButton } from "./ChatButton";
import { useDecisionFocus } from "./focus";
import { Menu } from "./Menu";
import { Notices } from "./Notices";
import { useStayAwake } from "./stayAwake";
import { useMoments } from "./useMoments";
import { useWaitingBots } from "./useWaitingBots";
import { WatcherBar } from "./WatcherBar";

/** A game from its first move to its end screen. */
export function Play(opened: OpenTable) {
  const { connection, snapshot, game, module } = opened;
  const { state } = snapshot;
  const table = liveTable(connection, snapshot);
  const [looking, look] = useState(false);

  useTitle(table.promptId ? `● Your move · ${game.title}` : game.title);
  useStayAwake(!table.over && !state.paused && !state.options.days);
  useAnnouncements(module, table);
  useWaitingBots(game.id, table.bots);
  useTimeWarning(table.endsAt);
  useDecisionFocus(table.promptId);
  useLayoutEffect(resetPanels, []);

  const unseen = useMoments(module, table, state, rulesInForce(game, state.options));
  const ended = table.over && !looking && !unseen.moments.length;
  useEffect(() => scrollTo(0, 0), [ended]);

  function showResult() {
    unseen.markSeen();
    look(false);
  }

  const scope = {
    unseen,
    table,
    game: module,
    notes: connection.notes.value,
    fetchAssist: table.readOnly ? undefined : () => connection.call("GET", "/assist"),
  };
  const awaited = state.prompt ?? state.waiting_for.find(({ seconds }) => seconds !== null);
  const endsAt = connection.offline.value ? null : deadline(snapshot, awaited?.seconds);
  const clock = endsAt !== null && <Countdown endsAt={endsAt} />;
  const betweenSlowTurns = state.last_move !== null && !table.promptId && !table.over;

  return (
    <TableContext.Provider value={scope}>
      {ended ? (
        <Ending {...opened} onLook={() => look(true)} />
      ) : (
        <Frame
          title={game.title}
          eyebrow={table.readOnly ? "Watching" : state.repeat !== null && "A repeat"}
          awaited={state.waiting_for.map(({ seat }) => seat)}
          left={<Menu {...opened} />}
          right={
            <>
              {betweenSlowTurns ? <NextGame code={state.code}>{clock}</NextGame> : clock}
              {table.over && (
                <Button kind="primary" onClick={showResult}>
                  Result
                </Button>
              )}
              <ChatButton {...opened} />
            </>
          }
          notice={<Notices {...opened} />}
          above={
            !table.over &&
            (table.readOnly ? <WatcherBar {...opened} /> : game.coach && <Coach {...opened} />)
          }
        />
      )}
      {state.last_move !== null && <Recap {...opened} lastMove={state.last_move} />}
    </TableContext.Provider>
  );
}
