import type { ComponentProps } from "preact";
import { Card } from "../../ui/Card";
import { seatColour } from "../../ui/SeatBadge";
import { crewOf, faceOf } from "./deck";
import "./cards.css";

type Look = Omit<ComponentProps<typeof Card>, "title" | "icon" | "tone">;

/** Face down when `card` is null. */
export function StashCard({ card, ...look }: { card: string | null } & Look) {
  if (!card) return <Card {...look} />;
  const { name, printed, icon, tone } = faceOf(card);
  const text = look.size === "large" ? { title: name } : { title: printed, label: name };
  return <Card {...text} icon={icon} tone={tone} {...look} />;
}

export function CardRow({ cards, size }: { cards: readonly string[]; size?: Look["size"] }) {
  return (
    <div class="stash-card-row">
      {cards.map((card) => (
        <StashCard key={card} card={card} size={size} />
      ))}
    </div>
  );
}

/** Cards as slips of paper, where whole cards would not fit. */
export function Slips({ cards }: { cards: readonly string[] }) {
  return (
    <span class="stash-slips">
      {cards.map((card) => {
        const { name, icon: Icon, tone } = faceOf(card);
        return (
          <span key={card} class="stash-slip" style={{ "--tone": tone }}>
            <Icon />
            {name}{" "}
          </span>
        );
      })}
    </span>
  );
}

/** A seat's pawn as it looks on the board. It is decoration: put a name beside it. */
export function PawnBadge({ seat }: { seat: number }) {
  const { icon: Icon } = faceOf(crewOf(seat));
  return (
    <span class="seat-badge stash-pawn-badge" style={{ "--seat": seatColour(seat) }}>
      <Icon />
    </span>
  );
}

/** A room's emblem on its floor colour. It is decoration too. */
export function RoomBadge({ room }: { room: string }) {
  const { icon: Icon, tone } = faceOf(room);
  return (
    <span class="stash-room-badge" style={{ "--tone": tone }}>
      <Icon />
    </span>
  );
}
