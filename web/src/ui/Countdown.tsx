import { useEffect, useState } from "preact/hooks";
import Timer from "~icons/lucide/timer";
import { classes } from "./classes";
import { timeLeft } from "./timeLeft";
import "./countdown.css";

export const URGENT_SECONDS = 10;

/** `endsAt` is on the clock of `performance.now()`, which a wrong date on the device cannot upset. */
export function Countdown({ endsAt }: { endsAt: number }) {
  const [, tick] = useState(0);
  const left = Math.max(0, endsAt - performance.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick(performance.now()), (left % 1000) + 5);
    return () => clearTimeout(timer);
  }, [left]);

  const seconds = Math.ceil(left / 1000);
  const { short, long } = timeLeft(seconds);
  return (
    <span
      class={classes("countdown", seconds <= URGENT_SECONDS && "countdown-urgent")}
      role="timer"
      aria-label={`${long} left`}
    >
      <Timer />
      {short}
    </span>
  );
}
