/** A card on its own, a card in its slot, and the two rows of a player's cards. */

import type { ComponentChildren, ComponentProps } from "preact";
import Print from "~icons/game-icons/finger-print";
import Eye from "~icons/lucide/eye";
import Shield from "~icons/lucide/shield";
import { eitherOf } from "../../shared/wording";
import { Card } from "../../ui/Card";
import { classes } from "../../ui/classes";
import { caughtIn } from "./changes";
import { faceOf, letter, ROWS, rowOf, TIMES } from "./deck";
import { useNotebook } from "./notes/notebook";
import type { Candidates } from "./notes/page";
import { cardName, opening, playerAt, useSecrets } from "./table";
import "./cards.css";

type CardProps = ComponentProps<typeof Card>;

interface FaceProps extends CardProps {
  time: number;
  /** Makes it a wide card with this much of its power written on it. */
  text?: "brief" | "power";
  /** For screen readers, after what is written on it. */
  about?: string;
}

export function Face(props: FaceProps) {
  return <PrintedFace prints={opening(useSecrets()).prints} {...props} />;
}

/** A `Face` that needs no table. */
export function PrintedFace(props: FaceProps & { prints: readonly number[] }) {
  const { time, prints, text, about, children, ...rest } = props;
  const face = faceOf(time);
  const printed = prints.includes(time);
  return (
    <Card
      title={text ? face.name : (face.short ?? face.name)}
      icon={face.icon}
      corner={String(time)}
      {...rest}
      class={classes("secrets-card", text ? "secrets-written" : "secrets-plain", rest.class)}
    >
      <span class="secrets-power">{face[text ?? "brief"]}</span>
      {printed && <Print class="secrets-print" />}
      {children}
      <span class="sr-only">
        {" "}
        {time} a.m., {printed ? "with fingerprints." : "no fingerprints."} {about}
      </span>
    </Card>
  );
}

interface CardInSlotProps extends CardProps {
  seat: number;
  slot: number;
}

export function CardInSlot({ seat, slot, ...rest }: CardInSlotProps) {
  const table = useSecrets();
  const notebook = useNotebook();
  const player = playerAt(table, seat);
  const card = player.cards[slot];
  if (!card) return <EmptySlot slot={slot} caught={caughtIn(table.events, seat, slot)} />;

  const where = `${cardName(table, seat, slot)}, ${rowOf(slot)}`;
  const shared = { "data-slot": letter(slot), ...rest };
  if (card.time === null) {
    const left = notebook?.page(seat).candidates(slot);
    const noted = left && left.times.length < TIMES.length;
    const notes = noted ? `. Your notes leave ${eitherOf(left.times) || "nothing"}` : "";
    return (
      <Card
        label={`${where}: face down${notes}`}
        {...shared}
        class={classes("secrets-card", noted && "secrets-noted", rest.class)}
      >
        {noted && <Remaining {...left} />}
      </Card>
    );
  }
  const safe = player.safe.includes(slot) && !table.view.scores;
  const lies = safe ? "face up, and cannot be accused yet" : card.face_up ? "face up" : "face down";
  return (
    <Face
      time={card.time}
      about={`${where}: ${lies}`}
      tone={card.face_up ? "var(--red)" : undefined}
      {...shared}
    >
      {card.face_up && (
        <span class="secrets-up" aria-hidden="true">
          {safe ? <Shield /> : <Eye />} face up
        </span>
      )}
    </Face>
  );
}

/** Each Time keeps its place, so that gaps show at a glance. Only a proven Time is in large type. */
function Remaining({ times, proven }: Candidates) {
  if (proven) return <span class="secrets-proven" data-note={times[0]} />;
  if (times.length <= 1) {
    return <span class="secrets-guess" data-note={times.length ? `${times[0]}?` : "none?"} />;
  }
  return (
    <span class="secrets-remaining">
      {TIMES.map((time) => (
        <span key={time} data-note={times.includes(time) ? time : "·"} />
      ))}
    </span>
  );
}

interface EmptySlotProps {
  slot: number;
  /** The next card goes here. */
  next?: boolean;
  /** The Time that was caught here. */
  caught?: number | null;
}

export function EmptySlot({ slot, next, caught }: EmptySlotProps) {
  const where = `Slot ${letter(slot)}, ${rowOf(slot)}`;
  return (
    <span
      class={classes("secrets-card secrets-empty", next && "secrets-next")}
      role="img"
      aria-label={caught ? `${where}: the ${caught} was caught here` : `${where}: empty`}
      data-slot={letter(slot)}
    >
      {caught && (
        <>
          <s>{caught}</s> caught
        </>
      )}
    </span>
  );
}

interface RowsProps {
  class?: string;
  /** Cards are keyed by slot alone: nothing on the page follows one from slot to slot. */
  children(slot: number): ComponentChildren;
}

export function Rows({ children, class: extra }: RowsProps) {
  return (
    <div class={classes("secrets-rows", extra)}>
      {ROWS.map(({ name, slots }) => (
        <div key={name} class="secrets-row">
          <span class="secrets-row-name" aria-hidden="true">
            {name}
          </span>
          {slots.map(children)}
        </div>
      ))}
    </div>
  );
}
