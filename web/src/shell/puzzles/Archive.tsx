import { useState } from "preact/hooks";
import Earlier from "~icons/lucide/chevron-left";
import Later from "~icons/lucide/chevron-right";
import type { PuzzleArchive, PuzzleDay } from "../../generated/api";
import { request } from "../../shared/api";
import { storedForTab } from "../../shared/stored";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Failed } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import { DayTiles } from "./Dailies";
import { dayName, formatDate } from "./days";
import { Grade } from "./Grade";
import "./archive.css";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Someone who works through an old month comes back to it. */
const monthsBack = storedForTab("archive-months-back", 0);

function Day({ day, onOpen }: { day: PuzzleDay; onOpen(): void }) {
  const date = new Date(day.date);
  const solved = day.puzzles.filter(({ status }) => status === "clean" || status === "helped");
  return (
    <button
      type="button"
      style={{ gridColumn: date.getUTCDay() || 7 }}
      aria-label={`${dayName(day.date)}: ${solved.length} of ${day.puzzles.length} solved`}
      onClick={onOpen}
    >
      {date.getUTCDate()}
      <span>
        {day.puzzles.map(({ id, status }) => (
          <i key={id} data-status={status} />
        ))}
      </span>
    </button>
  );
}

/** The days of the month after `today`. */
function daysToCome(today: string): number[] {
  const day = new Date(today);
  const length = new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + 1, 0)).getUTCDate();
  return Array.from({ length }, (_, index) => index + 1).slice(day.getUTCDate());
}

export function Archive({ today }: { today: string }) {
  const [opened, open] = useState<PuzzleDay | null>(null);
  const start = new Date(`${today.slice(0, 7)}-01`);
  start.setUTCMonth(start.getUTCMonth() - monthsBack.value);
  const month = start.toISOString().slice(0, 7);
  const path = `/api/puzzles/archive?month=${month}&today=${today}`;
  const { value, error, retry } = useLoaded(() => request<PuzzleArchive>("GET", path), path);
  const days = value?.days.filter(({ date }) => date.startsWith(month)) ?? [];
  const turn = (by: number) => () => {
    monthsBack.value += by;
  };
  return (
    <section class="panel archive">
      <div class="archive-head">
        <h2>Archive</h2>
        <IconButton
          icon={Earlier}
          label="Earlier month"
          disabled={value && month <= value.first.slice(0, 7)}
          onClick={turn(1)}
        />
        <p role="status">{formatDate(`${month}-01`, { month: "short", year: "numeric" })}</p>
        <IconButton
          icon={Later}
          label="Later month"
          disabled={!monthsBack.value}
          onClick={turn(-1)}
        />
      </div>
      {error && <Failed message={error.message} retry={retry} />}
      <div class="archive-days">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {days.map((day) => (
          <Day key={day.date} day={day} onOpen={() => open(day)} />
        ))}
        {days.at(-1)?.date === today &&
          daysToCome(today).map((day) => (
            <small key={day} aria-hidden="true">
              {day}
            </small>
          ))}
      </div>
      {opened && (
        <Dialog
          title={dayName(opened.date)}
          aside={<Grade grade={opened.grade} />}
          onClose={() => open(null)}
        >
          <DayTiles day={opened} />
        </Dialog>
      )}
    </section>
  );
}
