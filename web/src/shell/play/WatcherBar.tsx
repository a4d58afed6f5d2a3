import Eye from "~icons/lucide/eye";
import Hourglass from "~icons/lucide/hourglass";
import Removed from "~icons/lucide/user-round-x";
import { attempt } from "../../shared/useTask";
import { Button, LinkButton } from "../../ui/Button";
import { me } from "../identity";
import type { OpenTable } from "../live/openTable";
import { SeatOffer } from "../player/SeatOffer";
import { placeInLine } from "../room/line";
import { JoinLineButton } from "../room/NamedButton";
import { Notice } from "./Notices";

/** Above the table, for someone without a seat: why not, and how to get one. */
export function WatcherBar({ connection, snapshot: { state }, game }: OpenTable) {
  if (state.league) {
    const { code, round, table } = state.league;
    const text = state.removed
      ? "The organiser has removed you."
      : `This is table ${table} of round ${round}.`;
    const notice = (
      <Notice
        calm={!state.removed}
        urgent={state.removed}
        icon={state.removed ? Removed : Eye}
        text={text}
      >
        <LinkButton href={`/l/${code}`}>League</LinkButton>
      </Notice>
    );
    return state.removed ? notice : <SeatOffer state={state}>{notice}</SeatOffer>;
  }
  if (state.removed) {
    return (
      <Notice urgent icon={Removed} text="The host has removed you. You can still watch.">
        <LinkButton href="/">Home</LinkButton>
      </Notice>
    );
  }
  if (state.closed) return null;
  const place = placeInLine(state, game, me.value?.id);
  if (place) {
    const leave = () => attempt(connection.call("POST", "/leave", {}));
    return (
      <Notice calm icon={Hourglass} text={place}>
        <Button class="notice-narrow" onClick={leave}>
          Leave the line
        </Button>
      </Notice>
    );
  }
  return (
    <SeatOffer state={state}>
      {!state.options.public && !state.shut_out && (
        <Notice calm icon={Eye} text="This game has begun.">
          <JoinLineButton connection={connection} />
        </Notice>
      )}
    </SeatOffer>
  );
}
