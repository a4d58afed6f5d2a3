import { Choice } from "../../ui/Form";
import { dealtOut, type SetUpForm } from "./form";

const WHO_SHOWS = [
  { value: false, label: "The first who can" },
  { value: true, label: "Everyone who can" },
];
const LEFT_OVER = [
  { value: false, label: "Dealt out" },
  { value: true, label: "Left face up" },
];

interface Props {
  form: SetUpForm;
  /** How many cards there are to deal. */
  cards: number;
  onChange(change: Partial<SetUpForm>): void;
}

/** How this box is played. */
export function BoxRules({ form, cards, onChange }: Props) {
  return (
    <section class="panel stack">
      <Choice
        label="Who shows a card?"
        options={WHO_SHOWS}
        value={form.everyoneShows}
        onChange={(everyoneShows) => onChange({ everyoneShows })}
      />
      <Choice
        label="Cards that do not divide evenly"
        options={LEFT_OVER}
        value={form.leftFaceUp}
        onChange={(leftFaceUp) =>
          onChange({ leftFaceUp, seats: dealtOut(form.seats, cards, leftFaceUp) })
        }
      />
    </section>
  );
}
