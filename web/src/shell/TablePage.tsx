import { PageWaiting } from "./Lazy";
import { useLive } from "./live/useLive";
import { NotFound } from "./NotFound";
import { Play } from "./play/Play";
import { useChatAlerts } from "./play/talk";
import { useTurnAlert } from "./play/turnAlert";
import { Room } from "./room/Room";
import { WithGame } from "./WithGame";

function TableAt({ code }: { code: string }) {
  const live = useLive(code);
  useChatAlerts(live);
  const position = live.position.value;
  useTurnAlert(position ? position.state.prompt !== null : undefined);
  if (live.refusal.value !== null) return <NotFound message={live.refusal.value} />;
  if (!position) {
    return (
      <PageWaiting>
        {live.offline.value ? "The server cannot be reached. Still trying…" : "Finding your table…"}
      </PageWaiting>
    );
  }

  const { state } = position;
  if (state.closed) return <NotFound message="Everyone has left this room, so it is closed." />;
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
          {state.status === "waiting" ? (
            <Room live={live} position={position} game={game} module={module} />
          ) : (
            <Play live={live} position={position} game={game} module={module} />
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
