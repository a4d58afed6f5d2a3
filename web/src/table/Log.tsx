import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import { Empty } from "../ui/States";
import { useTableContext } from "./context";
import type { GameModule, LogLine, Numbered, Table } from "./module";
import "./log.css";

const NEAR_END_PX = 80;

export function linesAfter(game: GameModule, table: Table, seq: number): Numbered<LogLine>[] {
  return table.events.slice(seq).flatMap((event) => {
    const line = game.line(event, table);
    if (!line) return [];
    return { ...(typeof line === "string" ? { text: line } : line), seq: event.seq };
  });
}

interface LogLinesProps {
  lines: readonly Numbered<LogLine>[];
  highlight?: readonly number[];
  /** Nothing in a line can be tapped. */
  plain?: boolean;
}

export function LogLines({ lines, highlight = [], plain }: LogLinesProps) {
  return (
    <ol class="plain-list">
      {lines.map(({ seq, text, content, icon: Icon, weight }) => (
        <li
          key={seq}
          data-seq={seq}
          class={classes(weight && `log-${weight}`, highlight.includes(seq) && "log-lit")}
        >
          {Icon ? <Icon /> : <span />}
          {highlight.includes(seq) ? (
            <mark>{content ?? text}</mark>
          ) : (
            <span>{plain ? text : (content ?? text)}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** It follows the game, unless the reader has scrolled back. `highlight` lists events' `seq`. */
export function Log({ highlight = [] }: { highlight?: readonly number[] }) {
  const { game, table } = useTableContext();
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const lines = linesAfter(game, table, 0);

  useLayoutEffect(() => {
    const log = box.current;
    if (!log) return;
    const settle = () => {
      const lit = log.querySelector<HTMLElement>(".log-lit");
      if (lit) log.scrollTop = lit.offsetTop - log.clientHeight / 4;
      else if (following.current) log.scrollTop = log.scrollHeight;
    };
    // It reports at once, and again when a hidden tab comes to the front.
    const observer = new ResizeObserver(settle);
    observer.observe(log);
    return () => observer.disconnect();
  }, [table.seq, highlight.join()]);

  return (
    <section
      class="log"
      ref={box}
      tabIndex={0}
      aria-label="Case log"
      onScroll={({ currentTarget: log }) => {
        following.current = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
      }}
    >
      <h2>Case log</h2>
      {!lines.length && <Empty title="Nothing yet">Every move is written down here.</Empty>}
      <LogLines lines={lines} highlight={highlight} />
    </section>
  );
}
