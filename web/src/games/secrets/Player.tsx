import Envelope from "~icons/game-icons/envelope";
import Badge from "~icons/game-icons/police-badge";
import Locker from "~icons/lucide/lock";
import type { Event } from "../../generated/secrets";
import { PlayerName } from "../../table/PlayerName";
import { classes } from "../../ui/classes";
import { Laid, Rows } from "./Cards";
import type { Sheet } from "./dialogs/Sheets";
import { clue } from "./lines";
import { onMySide, playerAt, type Secrets, useSecrets, usesOf } from "./table";

interface PlayerProps {
  seat: number;
  open(sheet: Sheet): void;
}

/** One player's place at the table. The viewer's own has each card's power written on it. */
export function Player({ seat, open }: PlayerProps) {
  const table = useSecrets();
  const mine = seat === table.seat;
  const player = playerAt(table, seat);
  const exposable =
    seat === table.view.turn ? table.offer<{ slot: number[] }>("expose") : undefined;
  const touched = touchedSlots(table, seat);

  function card(slot: number) {
    const time = player.cards[slot]?.time;
    const usable = mine && !!time && usesOf(table, time, false).length > 0;
    const exposing = exposable?.slot.includes(slot);
    const tap = () =>
      exposing
        ? table.act({ type: "expose", slot })
        : open(usable ? { kind: "use", card: time, badge: false } : { kind: "card", seat, slot });
    return (
      <Laid
        key={slot}
        seat={seat}
        slot={slot}
        text={mine ? "brief" : undefined}
        class={classes(
          (usable || exposing) && "secrets-live",
          touched.includes(slot) && "secrets-touched",
        )}
        data-coach={`card-${seat}-${slot}`}
        data-decision={exposing || undefined}
        onClick={time === null && table.readOnly ? undefined : tap}
      />
    );
  }

  return (
    <section
      class={classes("secrets-player", mine && "secrets-mine")}
      aria-label={`${table.name(seat)}’s cards`}
      aria-current={(table.view.turn === seat && !table.view.scores) || undefined}
      data-coach={`player-${seat}`}
    >
      <Heading seat={seat} />
      <Rows>{card}</Rows>
      <Latest seat={seat} />
    </section>
  );
}

function Heading({ seat }: { seat: number }) {
  const table = useSecrets();
  const { evidence, locker, ready } = playerAt(table, seat);
  const teams = table.players.length === 4;
  const side = table.seat === null ? `team ${(seat % 2) + 1}` : onMySide(table, seat) && "partner";
  return (
    <div class="secrets-heading">
      <h2>
        <PlayerName seat={seat} />
      </h2>
      {teams && side && seat !== table.seat && <span class="secrets-tag">{side}</span>}
      {table.view.turn === null ? (
        <span class="secrets-tally soft">{ready ? "ready" : "choosing…"}</span>
      ) : (
        <span class="secrets-tally">
          {table.view.badge === seat && (
            <span class="secrets-holder" role="img" aria-label="Holds the Badge" title="The Badge">
              <Badge />
            </span>
          )}
          <span role="img" aria-label={`${evidence} loose Evidence`} title="Loose Evidence">
            <Envelope /> {evidence}
          </span>
          <span role="img" aria-label={`${locker} in the Locker`} title="Evidence Locker">
            <Locker /> {locker}
          </span>
        </span>
      )}
    </div>
  );
}

/** The last things heard about these cards, as many as the table has room for. */
function Latest({ seat }: { seat: number }) {
  const table = useSecrets();
  const room = seat === table.seat || table.players.length > 2 ? 1 : 4;
  const heard = table.events.flatMap((event) => clue(event, seat) ?? []);
  const latest = [...new Set(heard.reverse())].slice(0, room);
  return (
    <ul class="secrets-latest plain-list">
      {latest.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

function touchedSlots(table: Secrets, seat: number): number[] {
  return table.events.slice(table.freshAfter).flatMap((event: Event) => {
    if (event.type === "covered") return event.seat === seat ? event.filled : [];
    if (!("target" in event) || event.target !== seat) return [];
    return "slots" in event ? event.slots : "slot" in event ? [event.slot] : [];
  });
}
