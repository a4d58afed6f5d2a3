import { useEffect, useState } from "preact/hooks";
import { storedForTab } from "../../shared/stored";
import { counted } from "../../shared/wording";
import { useTableContext } from "../../table/context";
import { LogLines, linesAfter } from "../../table/Log";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Dialog } from "../../ui/Dialog";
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

/** What someone who comes back to a slow game sees first. */
export function Recap(opened: OpenTable & { lastMove: number }) {
  const { lastMove, snapshot } = opened;
  const { game, table, unseen } = useTableContext();
  const [attending, attend] = useAttending();
  const [ordering, order] = useState(false);
  const seen = storedForTab(`recap:${table.code}`, -1);
  useLooking(opened.connection, table.code);
  const lines = linesAfter(game, table, lastMove);
  const welcome = lastMove === 0 && seen.value < 0 && !table.over;
  const isNews = lines.some(({ seq, weight }) => seq > seen.value && weight !== "turn");
  const open = !attending && (welcome || isNews);

  useEffect(() => {
    if (attending) seen.value = table.seq;
  }, [attending, table.seq]);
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
  const days = counted(snapshot.state.options.days as number, "day");
  const next = table.over ? "See the result" : table.promptId ? "Make my move" : "To the table";
  return (
    <Dialog
      title={lastMove ? "Since your last move" : "A slow game"}
      class="recap"
      onClose={close}
      aside={table.endsAt !== null && <Countdown endsAt={table.endsAt} />}
      actions={
        <>
          {snapshot.state.standing_order && !table.over && (
            <Button onClick={() => order(true)}>Standing order</Button>
          )}
          <Button autofocus kind="primary" onClick={close}>
            {next}
          </Button>
        </>
      }
    >
      {!lastMove && !table.over && (
        <>
          <p>
            You have {days} whenever it is your move, so close this page as you like. If you miss
            two deadlines in a row, a bot stands in until you are back.
          </p>
          <PushSwitch />
        </>
      )}
      {lines.length > 0 && (
        <div class="log">
          <LogLines plain lines={lines} />
        </div>
      )}
    </Dialog>
  );
}
