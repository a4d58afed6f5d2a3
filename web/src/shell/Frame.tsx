import type { ComponentChildren } from "preact";
import Cap from "~icons/lucide/graduation-cap";
import Clock from "~icons/lucide/hourglass";
import Terminal from "~icons/lucide/square-terminal";
import Unplugged from "~icons/lucide/wifi-off";
import { useTableContext } from "../table/context";
import { PlayerBadge } from "../table/PlayerBadge";
import { classes } from "../ui/classes";
import "./frame.css";

function Players({ awaited }: { awaited: readonly number[] }) {
  const { table, game } = useTableContext();
  return (
    <ol class="players plain-list" aria-label="Players">
      {table.players.map(({ name, short, note, coached, program }, seat) => {
        const moving = awaited.includes(seat);
        const you = seat === table.you;
        const out = game.isOut?.(seat, table);
        const remarks = [
          program && "program",
          note,
          out && "out",
          coached && "coached",
          moving && "to move",
        ]
          .filter(Boolean)
          .join(", ");
        return (
          <li
            key={name}
            class={classes(moving && "players-moving", you && "players-you", out && "players-out")}
            title={`${name} ${remarks}`}
          >
            <PlayerBadge seat={seat} />
            <bdi>{you ? "You" : short}</bdi>
            {program && <Terminal class="players-program" />}
            {note && (note === "away" ? <Clock /> : <Unplugged />)}
            {coached && <Cap class="players-coached" />}
            {remarks && <span class="sr-only"> ({remarks})</span>}
          </li>
        );
      })}
    </ol>
  );
}

interface FrameProps {
  title: string;
  /** Before the status line. */
  eyebrow?: string | false;
  /** The seats whose move it is. */
  awaited?: readonly number[];
  left: ComponentChildren;
  right?: ComponentChildren;
  /** Lies over the status line. */
  notice?: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

/** A game's table on the whole screen, under one line that says what is going on. */
export function Frame(props: FrameProps) {
  const { title, eyebrow, awaited = [], left, right, notice, above, below } = props;
  const { table, game } = useTableContext();
  return (
    <div class="frame">
      <header class={classes("frame-bar", table.promptId && "frame-bar-yours")}>
        <h1 class="sr-only">{title}</h1>
        {left}
        <p class="status-line" data-coach="status">
          {eyebrow && <span class="eyebrow">{eyebrow} </span>}
          {game.status(table)}
        </p>
        {notice}
        {right}
        {!game.drawsPlayers && <Players awaited={awaited} />}
      </header>
      <main>
        {above}
        <game.Table table={table} />
        {below}
      </main>
    </div>
  );
}
