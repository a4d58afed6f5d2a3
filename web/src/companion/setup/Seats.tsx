import Up from "~icons/lucide/arrow-up";
import Plus from "~icons/lucide/plus";
import Remove from "~icons/lucide/x";
import { Button, IconButton } from "../../ui/Button";
import { Field } from "../../ui/Form";
import type { Entry } from "../entries";
import {
  dealtOut,
  hasOwnSizes,
  inLog,
  MOST_PLAYERS,
  nameOf,
  reseated,
  type Seat,
  type SetUpForm,
} from "./form";

const FEWEST_PLAYERS = 2;

interface Props {
  form: SetUpForm;
  /** How many cards there are to deal. */
  cards: number;
  log: readonly Entry[];
  onChange(change: Partial<SetUpForm>): void;
}

export function Seats({ form, cards, log, onChange }: Props) {
  const { seats, me } = form;
  const players = seats.filter(({ answers }) => answers);
  const edit = (seat: Seat, change: Partial<Seat>) =>
    onChange({ seats: seats.map((each) => (each === seat ? { ...seat, ...change } : each)) });

  function add(answers: boolean) {
    const key = Math.max(...seats.map((seat) => seat.key)) + 1;
    const all = [...seats, { key, name: "", cards: 1, answers }];
    all.sort((one, other) => Number(other.answers) - Number(one.answers));
    onChange({ seats: reseated(form, all, cards) });
  }

  function remove(seat: Seat) {
    const rest = seats.filter((each) => each !== seat);
    onChange({ seats: reseated(form, rest, cards), me: seat.key === me ? null : me });
  }

  function moveUp(seat: Seat, place: number) {
    const order = seats.filter((each) => each !== seat);
    order.splice(place - 1, 0, seat);
    onChange({ seats: order });
  }

  return (
    <section class="panel stack">
      <fieldset class="companion-seats">
        <legend class="field-label">Players in turn order, and their cards</legend>
        {seats.map((seat, place) => {
          const name = nameOf(seat, seats);
          return (
            <div key={seat.key}>
              <input
                aria-label={`Name ${place + 1}`}
                placeholder={name}
                maxLength={30}
                value={seat.name}
                onInput={(event) => edit(seat, { name: event.currentTarget.value })}
              />
              <select
                aria-label={`Cards of ${name}`}
                value={seat.cards}
                onChange={(event) => edit(seat, { cards: Number(event.currentTarget.value) })}
              >
                {[...Array(Math.max(cards, seat.cards) + 1).keys()].map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
              <IconButton
                icon={Up}
                label={`Move ${name} up`}
                disabled={place === 0}
                onClick={() => moveUp(seat, place)}
              />
              <IconButton
                icon={Remove}
                label={`Remove ${name}`}
                disabled={
                  inLog(log, seat.was) || (seat.answers && players.length <= FEWEST_PLAYERS)
                }
                onClick={() => remove(seat)}
              />
            </div>
          );
        })}
      </fieldset>
      <div class="row">
        <Button icon={Plus} disabled={seats.length >= MOST_PLAYERS} onClick={() => add(true)}>
          Player
        </Button>
        <Button
          kind="quiet"
          icon={Plus}
          disabled={seats.length >= MOST_PLAYERS}
          onClick={() => add(false)}
        >
          Face-down card
        </Button>
        {hasOwnSizes(form, cards) && (
          <Button
            kind="quiet"
            onClick={() => onChange({ seats: dealtOut(seats, cards, form.leftFaceUp) })}
          >
            Deal evenly
          </Button>
        )}
      </div>
      <Field label="You are">
        <select
          value={me ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onChange({ me: value ? Number(value) : null })
          }
        >
          {players.map((seat) => (
            <option key={seat.key} value={seat.key}>
              {nameOf(seat, seats)}
            </option>
          ))}
          <option value="">Only watching</option>
        </select>
      </Field>
    </section>
  );
}
