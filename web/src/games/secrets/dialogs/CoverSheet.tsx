import { useState } from "preact/hooks";
import Dice from "~icons/lucide/dices";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Form";
import { faceOf, letter } from "../deck";
import { type CoverOffer, offersOf, playerAt, useSecrets } from "../table";
import { Decision } from "./Decision";
import { PickCards } from "./Pickers";

export function CoverSheet({ close }: { close(): void }) {
  const table = useSecrets();
  const seat = table.seat ?? 0;
  const offers = offersOf<CoverOffer>(table, "cover");
  const count = offers[0]?.from[0]?.length ?? 0;
  const held = [...new Set(offers.flatMap((offer) => offer.from.flat()))].sort();
  const [from, setFrom] = useState(offers.length === 1 ? held : []);
  const [to, setTo] = useState(from);
  const offer = offers.find((offer) => offer.from.some((order) => String(order) === String(from)));
  const places = [...new Set(offer?.to.flat())].sort();

  function pick(picked: number[]) {
    setFrom(picked);
    setTo(picked);
  }

  /** A card that was going to that slot takes this card's place. */
  function send(index: number, place: number) {
    setTo(
      to.map((old, other) => (other === index ? place : old === place ? (to[index] ?? old) : old)),
    );
  }

  return (
    <Decision
      title="Cover your tracks"
      verb="Lay them down"
      action={offer ? { type: "cover", from, to } : null}
      close={close}
    >
      <p class="small soft">
        This takes your whole turn. The cards go back face down, and your opponents do not see which
        goes where.
      </p>
      <PickCards
        label={`Pick up ${count} of your cards`}
        seat={seat}
        allowed={held}
        count={count}
        picked={from}
        onChange={pick}
      />
      {offer && (
        <div class="secrets-places stack">
          {from.map((slot, index) => {
            const time = playerAt(table, seat).cards[slot]?.time ?? 1;
            return (
              <Choice
                key={slot}
                label={`${faceOf(time).name} (${time}) goes to`}
                options={places.map((place) => ({ value: place, label: letter(place) }))}
                value={to[index]}
                onChange={(place) => send(index, place)}
              />
            );
          })}
          <Button
            icon={Dice}
            onClick={() => setTo(offer.to[Math.floor(Math.random() * offer.to.length)] ?? to)}
          >
            Mix them at random
          </Button>
        </div>
      )}
    </Decision>
  );
}
