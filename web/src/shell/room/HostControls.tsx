import { useState } from "preact/hooks";
import Down from "~icons/lucide/arrow-down";
import Up from "~icons/lucide/arrow-up";
import Bot from "~icons/lucide/bot";
import Cross from "~icons/lucide/x";
import type { SeatInfo } from "../../generated/api";
import type { Method } from "../../shared/api";
import { attempt, useTask } from "../../shared/useTask";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";
import { levelName } from "../catalogue";
import { seatsWith } from "../houseRules";
import type { OpenTable } from "../live/openTable";

export type SeatProps = OpenTable & { info: SeatInfo; seat: number };

/** Freeing a seat is not removing a person, and a cross does not say which is meant. */
function UnseatDialog({ connection, info, seat, onClose }: SeatProps & { onClose(): void }) {
  function send(method: Method, path: string, body?: object) {
    onClose();
    attempt(connection.call(method, path, body));
  }
  return (
    <Dialog title={`${info.label}’s seat`} onClose={onClose}>
      <Button kind="primary" autofocus onClick={() => send("DELETE", `/seats/${seat}`)}>
        Free the seat
      </Button>
      <p class="soft small">{info.label} can still chat, and can sit down again.</p>
      <Button kind="danger" onClick={() => send("POST", "/remove", { player: info.player })}>
        Remove {info.label}
      </Button>
      <p class="soft small">
        {info.label} will not be able to sit or chat here, or in the games that follow.
      </p>
    </Dialog>
  );
}

/** What the host of a private room can do with one seat. None of it deals the game. */
export function HostControls(props: SeatProps) {
  const { connection, game, info, seat } = props;
  const { state } = props.snapshot;
  const { run } = useTask(toast);
  const [asking, ask] = useState(false);
  const seats = state.seats.map((_, place) => place);
  const who = info.label || `seat ${seat + 1}`;
  const edit = (changes: object) => run(() => connection.call("PATCH", "", changes));
  const swapWith = (other: number) => edit({ order: seats.with(seat, other).with(other, seat) });
  const seatBot = (bot: string) =>
    attempt(connection.call("POST", "/seats", { bot, seat, may_start: false }));

  if (info.name === null) {
    // A smaller table loses its last free seat, so this one goes to the end.
    const order = [...seats.filter((place) => place !== seat), seat];
    return (
      <>
        <Button icon={Bot} onClick={() => seatBot("normal")}>
          Add a bot<span class="sr-only"> to {who}</span>
        </Button>
        {seatsWith(game, state.options).includes(seats.length - 1) && (
          <IconButton
            icon={Cross}
            label={`Take away ${who}`}
            onClick={() => edit({ order, seats: seats.length - 1 })}
          />
        )}
      </>
    );
  }
  return (
    <>
      {info.bot && (
        <select
          aria-label={`Level of ${who}`}
          value={info.bot}
          onChange={(event) => seatBot(event.currentTarget.value)}
        >
          {game.levels.map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </select>
      )}
      {seat ? (
        <IconButton icon={Up} label={`Move ${who} up`} onClick={() => swapWith(seat - 1)} />
      ) : (
        <IconButton icon={Down} label={`Move ${who} down`} onClick={() => swapWith(1)} />
      )}
      {seat !== state.seat && (
        <IconButton
          icon={Cross}
          label={`Free ${who}’s seat`}
          onClick={() =>
            info.bot ? attempt(connection.call("DELETE", `/seats/${seat}`)) : ask(true)
          }
        />
      )}
      {asking && <UnseatDialog {...props} onClose={() => ask(false)} />}
    </>
  );
}
