import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Bot from "~icons/lucide/bot";
import { useTask } from "../../shared/useTask";
import { counted, listed } from "../../shared/wording";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { toast } from "../../ui/Toast";
import type { OpenTable } from "../live/openTable";

function usePassed(moment: number | null): boolean {
  const [, wake] = useState(0);
  const left = moment === null ? null : moment - performance.now();
  useEffect(() => {
    if (left === null || left <= 0) return;
    const timer = setTimeout(() => wake(performance.now()), left + 5);
    return () => clearTimeout(timer);
  });
  return left !== null && left <= 0;
}

function Bar({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="start-bar">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** The names of those who are awaited, and how many seats nobody has. */
function waitingFor(awaited: string[], free: number): string {
  const more = free ? [counted(free, "more player")] : [];
  return `Waiting for ${listed([...awaited, ...more])}.`;
}

/** What the room is waiting for, and the button that ends the wait. */
export function StartBar({ connection, snapshot: { state, at } }: OpenTable) {
  const { route } = useLocation();
  const { run } = useTask(toast);
  const botsAt = state.bots_in === null ? null : at + state.bots_in * 1000;
  const botsOffered = usePassed(botsAt);
  const free = state.seats.filter(({ name }) => name === null).length;
  const awaited = state.seats.filter((seat) => seat.awaited).map(({ label }) => label);
  const hosting = state.seat === state.host;
  const send = (path: string) => () => run(() => connection.call("POST", path, {}));
  const decline = () => run(() => connection.call("POST", "/leave", {}).then(() => route("/")));

  if (state.seat !== null && state.seats[state.seat]?.awaited) {
    return (
      <Bar text="Are you in?">
        <div class="row">
          <Button onClick={decline}>Not this time</Button>
          <Button kind="primary" onClick={send("/return")}>
            I’m in
          </Button>
        </div>
      </Bar>
    );
  }
  const then = state.starts_itself ? " Then the game starts." : "";
  // A stranger who is not there is never dealt in: a bot gets the seat.
  const forBots = free > 0 || (state.options.public === true && awaited.length > 0);
  if (forBots && botsAt !== null && !botsOffered) {
    const wait = awaited.length
      ? waitingFor(awaited, free)
      : `Looking for ${counted(free, "more player")}.`;
    return (
      <Bar text={`${wait} Bots are on offer in`}>
        <Countdown endsAt={botsAt} />
      </Bar>
    );
  }
  if (forBots) {
    return (
      <Bar text={waitingFor(awaited, free) + (state.options.days ? then : "")}>
        {(hosting || botsOffered) && (
          <Button kind="primary" icon={Bot} onClick={send("/fill")}>
            Start with bots
          </Button>
        )}
      </Bar>
    );
  }
  if (awaited.length) {
    return (
      <Bar text={waitingFor(awaited, 0) + then}>
        {hosting && <Button onClick={send("/start")}>Start anyway</Button>}
      </Bar>
    );
  }
  return (
    <Bar text={hosting ? "Every seat is taken." : "Waiting for the host to start."}>
      {hosting && (
        <Button kind="primary" onClick={send("/start")}>
          Start the game
        </Button>
      )}
    </Bar>
  );
}
