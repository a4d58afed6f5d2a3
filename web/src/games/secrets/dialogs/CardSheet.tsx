import { useState } from "preact/hooks";
import { Face } from "../Cards";
import { letter, rowOf } from "../deck";
import { Clues, Strikes } from "../notes/Notes";
import { useNotebook } from "../notes/notebook";
import { canAccuse, isMe, onMySide, playerAt, type Secrets, useSecrets } from "../table";
import { Decision } from "./Decision";
import { PickTime } from "./Pickers";

interface CardSheetProps {
  seat: number;
  slot: number;
  close(): void;
}

/** A closer look at one card: its face or your notes on it, and the accusation if you can make it. */
export function CardSheet({ seat, slot, close }: CardSheetProps) {
  const table = useSecrets();
  const notebook = useNotebook();
  const [time, setTime] = useState<number>();
  const card = playerAt(table, seat).cards[slot];
  const accusable = canAccuse(table, seat, slot);
  const owner = isMe(table, seat) ? "Your" : `${table.name(seat)}’s`;

  return (
    <Decision
      title={`${owner} card ${letter(slot)}`}
      verb={accusable ? (time ? `Accuse: ${time} a.m.` : "Accuse") : undefined}
      action={time ? { type: "accuse", seat, slot, time } : null}
      close={close}
      final
    >
      {card?.time && <Face time={card.time} text="power" class="secrets-large" />}
      <Clues seat={seat} />
      {card?.time === null && notebook && (
        <div>
          <p class="field-label">Your notes: strike out what it cannot be</p>
          <Strikes notebook={notebook} seat={seat} slot={slot} />
        </div>
      )}
      {accusable ? (
        <div class="secrets-accuse stack">
          <PickTime label="To accuse it, name its Time" value={time} onChange={setTime} />
          <p class="small">
            You stake one Evidence. Right: the card is out, and the stake goes to your Locker.
            Wrong: they get it.
          </p>
        </div>
      ) : (
        !table.readOnly && <p class="soft">{whyNot(table, seat, slot)}</p>
      )}
    </Decision>
  );
}

/** Why the offers have nothing for this card. */
function whyNot(table: Secrets, seat: number, slot: number): string {
  const { taken, turn } = table.view;
  const { cards, safe } = playerAt(table, seat);
  const card = cards[slot];
  if (!card) return "This slot is empty.";
  if (seat === table.seat) {
    if (card.face_up)
      return "It is face up: it cannot be used, and scores nothing, until you cover it.";
    if (rowOf(slot) === "Back Office") return "A card in the Back Office cannot be used.";
    if (turn !== seat) return "Wait for your turn.";
    if (card.time && taken.includes(card.time)) return "You have used it this turn.";
    return "There is nothing to use it on just now.";
  }
  if (onMySide(table, seat)) return "This is your partner’s card.";
  if (safe.includes(slot)) return "It cannot be accused until its owner has had a turn.";
  if (turn !== table.seat) return "You can accuse it on your turn.";
  if (taken.includes("accuse")) return "You have accused once this turn.";
  return "To accuse it you need one loose Evidence to stake.";
}
