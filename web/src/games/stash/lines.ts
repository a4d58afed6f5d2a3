/** The case log: each event as a sentence. */

import Handcuffs from "~icons/game-icons/handcuffs";
import Strongbox from "~icons/game-icons/strongbox";
import Slash from "~icons/lucide/circle-slash";
import Dice from "~icons/lucide/dices";
import SecretDoor from "~icons/lucide/door-open";
import Eye from "~icons/lucide/eye";
import Footsteps from "~icons/lucide/footprints";
import Question from "~icons/lucide/message-circle-question-mark";
import Timer from "~icons/lucide/timer-off";
import Undo from "~icons/lucide/undo-2";
import Person from "~icons/lucide/user";
import Cross from "~icons/lucide/x";
import { counted } from "../../shared/wording";
import type { LogLine } from "../../table/module";
import { crewOf, faceOf, inside, spoken } from "./deck";
import { DRAW, isDraw } from "./draw";
import { cardList, cardName, type Sentence, sentence, theoryOf } from "./sentences";
import { object, type Stash, subject, type Told } from "./table";

export function line(event: Told, table: Stash): LogLine | null {
  const who = event.seat === null ? "" : subject(table, event.seat);
  switch (event.type) {
    case "opened":
      return null;
    case "dealt": {
      const hand = table.seat === null ? null : event.hands[table.seat];
      const yours = hand ? holding(table, hand) : "";
      const corners = event.hands.length === 2 ? " One lies face down in each corner room." : "";
      const open = event.face_up.length
        ? sentence` Left over, ${cardList(event.face_up)} lie face up.`
        : "";
      return {
        ...sentence`Three cards went into the stash.${corners}${open}${yours}`,
        icon: Strongbox,
      };
    }
    case "rolled_for_first":
      return minor(`${who} rolled ${event.dice[0] + event.dice[1]} for the first turn.`, Dice);
    case "turn_began":
      return {
        text: `Turn ${event.number}: ${who}`,
        icon: table.view.board ? faceOf(crewOf(event.seat)).icon : Person,
        weight: "turn",
      };
    case "rolled":
      return minor(`${who} rolled ${event.dice[0] + event.dice[1]}.`, Dice);
    case "moved":
      return minor(movement(who, event), event.passage ? SecretDoor : Footsteps);
    case "undone":
      return minor(`${who} took that move back.`, Undo);
    case "peeked": {
      const [{ card }, there] = [event, inside(event.location)];
      if (!card) return { text: `${who} looked at the card ${there}.`, icon: Eye };
      return seen(sentence`${who} looked at the card ${there}: ${cardName(card)}.`, card);
    }
    case "asked":
      return {
        ...sentence`${who} asked: ${theoryOf(event.cards)}?${summons(event, table)}`,
        icon: Question,
      };
    case "passed":
      return { text: `${who} passed.`, icon: Cross };
    case "shown":
      return showing(who, object(table, event.to), event);
    case "unanswered":
      return { text: "Nobody could answer.", icon: Slash, weight: "key" };
    case "accused":
      return {
        ...sentence`${who} accused ${theoryOf(event.cards)}. ${verdict(event)}`,
        icon: Handcuffs,
        weight: "key",
      };
    case "turn_ended":
      return event.timed_out ? minor(`${who} ran out of time.`, Timer) : null;
    case "revealed": {
      const stash = theoryOf(event.stash);
      const said = isDraw(table) ? sentence`${DRAW} It was ${stash}.` : sentence`It was ${stash}.`;
      return { ...said, icon: Strongbox, weight: "key" };
    }
  }
}

function holding(table: Stash, hand: readonly string[]): Sentence {
  return table.seat === table.you
    ? sentence` You hold ${cardList(hand)}.`
    : sentence` ${table.name(table.seat ?? 0)} holds ${cardList(hand)}.`;
}

function minor(text: string, icon: LogLine["icon"]): LogLine {
  return { text, icon, weight: "minor" };
}

function seen(said: Sentence, card: string): LogLine {
  return { ...said, icon: faceOf(card).icon, weight: "key" };
}

function showing(who: string, asker: string, { card, timed_out }: Told<"shown">): LogLine {
  if (!card) {
    return timed_out
      ? { text: `${who} ran out of time, so the game showed ${asker} a card.`, icon: Timer }
      : { text: `${who} showed ${asker} a card.`, icon: Eye };
  }
  const said = timed_out
    ? sentence`${who} ran out of time, so the game showed ${asker} a card: ${cardName(card)}.`
    : sentence`${who} showed ${asker} a card: ${cardName(card)}.`;
  return seen(said, card);
}

function movement(who: string, { location, path, passage }: Told<"moved">): string {
  if (!location) return `${who} walked ${counted(path.length, "step")} along the corridor.`;
  if (passage) return `${who} took the secret passage to ${spoken(location)}.`;
  return path.length ? `${who} went to ${spoken(location)}.` : `${who} stayed ${inside(location)}.`;
}

/** The room in which the log last left a seat's pawn before event `seq`; `null` for a corridor. */
function roomBefore({ events }: Stash, seat: number, seq: number): string | null {
  for (const event of events.slice(0, seq - 1).reverse()) {
    if (event.type === "asked" && event.cards[0] === crewOf(seat)) return event.cards[2];
    if ((event.type === "moved" || event.type === "undone") && event.seat === seat) {
      return event.location;
    }
  }
  return null;
}

/** A question that names your pawn moves it, which is easy to miss on the board. */
function summons({ seq, cards: [crew, , location] }: Told<"asked">, table: Stash): string {
  const { you: seat } = table;
  const pulled =
    table.view.board &&
    seat !== null &&
    crew === crewOf(seat) &&
    roomBefore(table, seat, seq) !== location;
  return pulled ? ` Your pawn is now ${inside(location)}.` : "";
}

function verdict({ correct, stash }: Told<"accused">): Sentence | string {
  if (correct) return "Right!";
  return stash ? sentence`Wrong, and out: it was ${theoryOf(stash)}.` : "Wrong, and out.";
}
