import { useEffect } from "preact/hooks";
import { recheckMe } from "./identity";
import { PageWaiting } from "./Lazy";
import { EndedLeagueTable, FollowLeague } from "./leagues/AtLeagueTable";
import { useConnection } from "./live/useConnection";
import { NotFound } from "./NotFound";
import { Play } from "./play/Play";
import { useTurnAlert } from "./play/turnAlert";
import { useChatAlerts } from "./play/unreadChat";
import { Room } from "./room/Room";
import { useQuickPlay } from "./room/useQuickPlay";
import { Unreachable } from "./Unreachable";
import { WithGame } from "./WithGame";

function TableAt({ code }: { code: string }) {
  const connection = useConnection(code);
  useChatAlerts(connection);
  useQuickPlay(connection);
  const snapshot = connection.snapshot.value;
  useTurnAlert(snapshot ? snapshot.state.prompt !== null : undefined);
  useEffect(
    () => void (connection.refusal.value === null || recheckMe()),
    [connection.refusal.value],
  );
  if (connection.refusal.value !== null) return <NotFound message={connection.refusal.value} />;
  if (!snapshot || snapshot.state.moved_to) {
    return (
      <PageWaiting>
        {connection.offline.value
          ? connection.lastError.value || <Unreachable />
          : "Finding your table…"}
      </PageWaiting>
    );
  }

  const { state } = snapshot;
  if (state.shut_down && state.league)
    return <EndedLeagueTable state={state} place={state.league} />;
  if (state.shut_down) {
    return (
      <NotFound title="This table is closed" message="The site’s operator has closed this table." />
    );
  }
  if (state.closed && state.status === "waiting") {
    return <NotFound title="This room is closed" message="Everyone left before the game began." />;
  }
  return (
    <WithGame id={state.game}>
      {(game, module) => (
        <div
          data-table={state.code}
          data-status={state.status}
          data-seq={state.seq}
          data-prompt={state.prompt?.id}
          data-seated={state.seat ?? undefined}
        >
          <FollowLeague state={state} />
          {state.status === "waiting" ? (
            <Room connection={connection} snapshot={snapshot} game={game} module={module} />
          ) : (
            <Play connection={connection} snapshot={snapshot} game={game} module={module} />
          )}
        </div>
      )}
    </WithGame>
  );
}

/** `/t/CODE`: the room, then the game, then its end screen. */
export function TablePage({ code }: { code: string }) {
  return <TableAt key={code} code={code.toUpperCase()} />;
}
