import type { ComponentProps } from "preact";
import { useContext } from "preact/hooks";
import Eye from "~icons/lucide/eye";
import { PlayerBadge } from "../../table/PlayerBadge";
import { Card } from "../../ui/Card";
import { classes } from "../../ui/classes";
import { SeatBadge } from "../../ui/SeatBadge";
import { crewOf, faceOf } from "./deck";
import { CursorContext } from "./notes/cursor";
import { object, useStash } from "./table";
import "./cards.css";

type Look = Omit<ComponentProps<typeof Card>, "title" | "icon" | "tone">;

/** Face down when `card` is null. At the table, a tap goes to its row of the notes. */
export function StashCard({ card, ...look }: { card: string | null } & Look) {
  const cursor = useContext(CursorContext);
  if (!card) return <Card {...look} />;
  const { name, icon, tone } = faceOf(card);
  const onClick = cursor ? () => cursor.goToRow(card) : undefined;
  return <Card title={name} icon={icon} tone={tone} onClick={onClick} {...look} />;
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

interface SlipsProps {
  cards: readonly string[];
  /** Those that the viewer was shown. */
  seen?: readonly string[];
  /** Where several players showed a card, each that was seen carries its player's badge. */
  showings?: readonly { seat: number; card: string | null }[];
}

function ShownBy({ seat }: { seat: number }) {
  return `(shown by ${object(useStash(), seat)}) `;
}

/** Cards as slips of paper, where whole cards would not fit. At the table, each goes to its row. */
export function Slips({ cards, seen = [], showings = [] }: SlipsProps) {
  const cursor = useContext(CursorContext);
  return (
    <span class="stash-slips">
      {cards.map((card) => {
        const { name, icon, tone } = faceOf(card);
        const shown = seen.includes(card);
        const by = showings.find((showing) => showing.card === card)?.seat;
        const Icon = shown ? Eye : icon;
        const slip = {
          class: classes("stash-slip", shown && "stash-slip-seen"),
          style: { "--tone": tone },
          children: [
            by === undefined ? <Icon key="icon" /> : <PlayerBadge key="icon" seat={by} />,
            `${name} `,
            shown && (
              <span key="seen" class="sr-only">
                {by === undefined ? "(seen) " : <ShownBy seat={by} />}
              </span>
            ),
          ],
        };
        return cursor ? (
          <button key={card} type="button" onClick={() => cursor.goToRow(card)} {...slip} />
        ) : (
          <span key={card} {...slip} />
        );
      })}
    </span>
  );
}

/** A pawn as it looks on the board, played or not. It is decoration: put a name beside it. */
export function PawnBadge({ seat, out }: { seat: number; out?: boolean }) {
  return <SeatBadge seat={seat} monogram="" icon={faceOf(crewOf(seat)).icon} out={out} />;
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
