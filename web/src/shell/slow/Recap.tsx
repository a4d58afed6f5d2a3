import { useEffect, useState } from "preact/hooks";
import { storedForTab } from "../../shared/stored";
import { counted } from "../../shared/wording";
import { useTableContext } from "../../table/context";
import { LogLines, linesAfter } from "../../table/Log";
import type { GameModule, Table } from "../../table/module";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Dialog } from "../../ui/Dialog";
import { HouseRuleList } from "../HouseRuleList";
import { rulesInForce } from "../houseRules";
import type { OpenTable } from "../live/openTable";
import { PushSwitch } from "../push/PushSwitch";
import { useLooking } from "../push/useLooking";
import { StandingOrderDialog } from "./StandingOrderDialog";
import "./recap.css";

/** False from when the page opens or is hidden until `attend`. So nothing opens under a thumb. */
function useAttending(): [boolean, () => void] {
  const [attending, set] = useState(false);
  useEffect(() => {
    const leave = () => document.hidden && set(false);
    document.addEventListener("visibilitychange", leave);
    return () => document.removeEventListener("visibilitychange", leave);
  }, []);
  return [attending, () => set(true)];
}

/** A move that ends a turn also begins the next, whose heading belongs with what followed. */
function linesSince(game: GameModule, table: Table, lastMove: number) {
  const lines = linesAfter(game, table, Math.max(0, lastMove - 1));
  return lines.filter(({ seq, weight }) => seq > lastMove || weight === "turn");
}

function Welcome({ game, snapshot: { state } }: OpenTable) {
  return (
    <>
      <p>
        You have {counted(state.options.days as number, "day")} whenever it is your move, so close
        this page as you like. If you miss two deadlines in a row, a bot stands in until you are
        back.
      </p>
      {state.standing_order && (
        <p>On other people’s turns the game replies for you, by your standing order.</p>
      )}
      <HouseRuleList rules={rulesInForce(game, state.options)} />
      <PushSwitch />
    </>
  );
}

/** The log tells a stand-in's moves as the player's own, so this says where a bot has played. */
function StandIns({ snapshot: { state } }: OpenTable) {
  const running = state.status === "playing";
  // A tab that has stayed open all along has not taken the seat back.
  const isBack = running && state.seat !== null && !state.seats[state.seat]?.stand_in;
  const gone = state.seats.filter(({ left }) => running && left);
  const away = state.seats.filter((one, seat) => running && one.stand_in && seat !== state.seat);
  return (
    <>
      {state.stood_in && (
        <p>
          <b>You missed two deadlines in a row, so a bot stood in for you.</b>{" "}
          {isBack && "The seat is yours again."}
        </p>
      )}
      {gone.map(({ label }) => (
        <p key={label}>{label} is no longer in this game. A bot plays that seat.</p>
      ))}
      {away.map(({ label }) => (
        <p key={label}>A bot stands in for {label} until they are back.</p>
      ))}
    </>
  );
}

/** What someone who comes back to a slow game sees first. */
export function Recap(opened: OpenTable & { lastMove: number }) {
  const { lastMove, connection } = opened;
  const { state } = opened.snapshot;
  const { game, table, unseen } = useTableContext();
  const [attending, attend] = useAttending();
  const [ordering, order] = useState(false);
  const seen = storedForTab(`recap:${table.code}`, -1);
  useLooking(connection, table.code);
  const lines = linesSince(game, table, lastMove);
  const welcome = lastMove === 0 && seen.value < 0;
  const isNews = lines.some(({ seq, weight }) => seq > seen.value && weight !== "turn");
  const open = !attending && (table.over ? state.unseen_result : welcome || isNews);

  useEffect(() => {
    if (attending) seen.value = table.seq;
  }, [attending, table.seq]);
  useEffect(() => {
    // If this is lost, the home page only goes on offering the result.
    if (attending && state.unseen_result) connection.call("POST", "/seen", {}).catch(() => {});
  }, [attending, state.unseen_result]);
  useEffect(() => {
    if (open || attending) return;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, attend);
    return () => {
      for (const type of ["pointerdown", "keydown"]) removeEventListener(type, attend);
    };
  }, [open, attending]);

  function close() {
    unseen?.markSeen();
    attend();
  }

  if (ordering) return <StandingOrderDialog {...opened} onClose={() => order(false)} />;
  if (!open) return null;
  const next = table.over ? "See the result" : table.promptId ? "Make my move" : "To the table";
  return (
    <Dialog
      title={lastMove ? "Since your last move" : "A slow game"}
      class="recap"
      onClose={close}
      aside={table.endsAt !== null && <Countdown endsAt={table.endsAt} />}
      actions={
        <>
          {state.standing_order && !table.over && (
            <Button onClick={() => order(true)}>Standing order</Button>
          )}
          <Button autofocus kind="primary" onClick={close}>
            {next}
          </Button>
        </>
      }
    >
      <StandIns {...opened} />
      {!lastMove && !table.over && <Welcome {...opened} />}
      {lines.length > 0 && (
        <div class="log">
          <LogLines plain lines={lines} />
        </div>
      )}
    </Dialog>
  );
}
