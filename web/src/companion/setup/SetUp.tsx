import { useEffect } from "preact/hooks";
import type { CaseFile } from "../../generated/api";
import { ApiError } from "../../shared/api";
import { read } from "../../shared/cases";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import type { Decks } from "../deck";
import { ImportButton } from "../Files";
import { save } from "../savedCase";
import { BoxRules } from "./BoxRules";
import { CardPicker } from "./CardPicker";
import { DeckPicker } from "./DeckPicker";
import {
  dealtOut,
  deckOfForm,
  FIRST_FORM,
  fileOf,
  hasOwnSizes,
  leftOver,
  picksOf,
  type SetUpForm,
  toDeal,
} from "./form";
import { missingFrom } from "./missing";
import { Seats } from "./Seats";
import { keepDeck } from "./TypedDecks";
import { endSetUp, unfinishedSetUp } from "./unfinished";
import "./set-up.css";

/** After this long the case starts without the server's check. */
const PATIENCE_MS = 4000;

interface Props {
  decks: Decks;
  /** The case so far. */
  file: CaseFile | null;
  changing: boolean;
}

export function SetUp({ decks, file, changing }: Props) {
  const form = unfinishedSetUp.value?.form ?? FIRST_FORM;
  const { run, problem } = useTask();
  const old = changing ? file : null;
  const deck = deckOfForm(form, decks);
  const cards = toDeal(deck);
  const made = fileOf(form, decks, old);
  const missing = missingFrom(made, deck);
  const picks = picksOf(form, decks);
  const left = leftOver(form.seats, cards);
  const handSize = form.seats.find(({ key }) => key === form.me)?.cards ?? 0;
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  function change(part: Partial<SetUpForm>) {
    unfinishedSetUp.value = { form: { ...form, ...part }, changing };
  }

  function changeDeck(part: Partial<SetUpForm>) {
    const now = toDeal(deckOfForm({ ...form, ...part }, decks));
    const seats = hasOwnSizes(form, cards)
      ? form.seats
      : dealtOut(form.seats, now, form.leftFaceUp);
    change({ ...part, seats });
  }

  async function finish() {
    const checked = await read(made, PATIENCE_MS).catch((error) => {
      if (error instanceof ApiError && error.passing) return made;
      throw error;
    });
    save(checked, changing ? "Changed the set-up" : "Started a new case");
    keepDeck(checked.deck, old?.log.length ? old.deck : undefined);
    endSetUp();
  }

  const except = (cards: string[], taken: string[]) =>
    cards.filter((card) => !taken.includes(card));
  return (
    <>
      {!file && (
        <p>
          Playing a boxed game at a real table? Enter each question as it is asked, and see all that
          follows: what is certain and why, the odds of the rest, and what to ask next.
        </p>
      )}
      {!changing && <ImportButton onDone={endSetUp} />}
      <DeckPicker form={form} fixed={Boolean(old?.log.length)} onChange={changeDeck} />
      <BoxRules form={form} cards={cards} onChange={change} />
      <Seats form={form} cards={cards} log={old?.log ?? []} onChange={change} />
      {handSize > 0 && cards > 0 && (
        <CardPicker
          label="Your hand"
          deck={deck}
          wanted={handSize}
          picked={made.hand}
          taken={made.face_up}
          onChange={(hand) => change({ ...picks, hand, faceUp: except(picks.faceUp, hand) })}
        />
      )}
      {left > 0 && (
        <CardPicker
          label="Left over, face up"
          deck={deck}
          wanted={left}
          picked={made.face_up}
          taken={made.hand}
          onChange={(faceUp) => change({ ...picks, faceUp, hand: except(picks.hand, faceUp) })}
        />
      )}
      <div class="companion-dock companion-finish">
        <Problem>{problem}</Problem>
        <p class="soft small" role="status">
          {missing}
        </p>
        <div class="row">
          {file && <Button onClick={endSetUp}>Cancel</Button>}
          <Button kind="primary" disabled={Boolean(missing)} onClick={() => run(finish)}>
            {changing ? "Save" : "Start the case"}
          </Button>
        </div>
      </div>
    </>
  );
}
