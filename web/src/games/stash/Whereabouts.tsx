/** The board in words. */

import type { Room } from "../../generated/stash";
import { counted } from "../../shared/wording";
import { nearestRoom, roomsOf } from "./board/plan";
import { PawnBadge, RoomBadge, Slips } from "./Cards";
import { CARDS, crewOf, inside, nameOf, spoken } from "./deck";
import { CardName, cardList, cardName, theoryOf } from "./sentences";
import { type Stash, useStash } from "./table";

export function Whereabouts() {
  const table = useStash();
  const { view } = table;
  return (
    <div class="stash-where stack">
      {view.stash && <p>The stash holds {theoryOf(view.stash).content}.</p>}
      {view.face_up.length > 0 && <p>Left over, {cardList(view.face_up).content} lie face up.</p>}
      <h2 class="eyebrow">Pawns</h2>
      <ul class="plain-list">
        {view.pawns.map((place, seat) => (
          <li key={crewOf(seat)}>
            <PawnBadge seat={seat} out={view.out.includes(seat)} />
            <div>
              <p>
                <b>{cardName(crewOf(seat)).content}</b> is{" "}
                {typeof place === "string"
                  ? inside(place)
                  : `in the corridor, near ${spoken(nearestRoom(roomsOf(table), place))}`}
                .
              </p>
              <p class="soft small">{playedBy(table, seat)}</p>
              {view.hands?.[seat] && <Slips cards={view.hands[seat]} />}
            </div>
          </li>
        ))}
      </ul>
      <h2 class="eyebrow">Rooms</h2>
      <ul class="plain-list">
        {roomsOf(table).map((room) => (
          <li key={room.id}>
            <RoomBadge room={room.id} />
            <div>
              <b>
                <CardName card={room.id}>{nameOf(room.id)}</CardName>
              </b>
              <p class="soft small">
                <Contents room={room} />
              </p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function playedBy(table: Stash, seat: number): string {
  const cards = table.view.hand_sizes[seat];
  if (cards === undefined) return "Nobody plays this pawn.";
  const player = seat === table.you ? "You" : table.name(seat);
  return `${player}: ${counted(cards, "card")}${table.view.out.includes(seat) ? ", out" : ""}.`;
}

function Contents({ room: { id, passage } }: { room: Room }) {
  const { view } = useStash();
  const here = [
    ...CARDS.crew.filter((_, pawn) => view.pawns[pawn] === id),
    ...CARDS.method.filter((_, token) => view.tokens[token] === id),
  ];
  const corner = view.corners[id];
  return (
    <>
      {here.length ? <>Here: {cardList(here).content}.</> : "Empty."}
      {corner === null && " A card lies face down."}
      {corner && <> Its face-down card is {cardName(corner).content}.</>}
      {passage && ` A secret passage leads to ${spoken(passage)}.`}
    </>
  );
}
