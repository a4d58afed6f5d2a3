import type { CaseFile } from "../generated/api";
import { advise } from "../shared/cases";
import { Empty, Failed, Waiting } from "../ui/States";
import { useLoaded } from "../ui/useLoaded";
import { type Deck, printAll } from "./deck";
import { worthAsking, worthInWords } from "./worth";
import "./advice.css";

interface Props {
  file: CaseFile;
  deck: Deck;
  onAsk(cards: string[]): void;
}

/** The best question in every room at once, so that finding yours takes no tap. */
export function Advice({ file, deck, onAsk }: Props) {
  const { value, error, retry } = useLoaded(async () => ({ file, ...(await advise(file)) }), file);
  if (error) return <Failed message={error.message} retry={retry} />;
  if (value?.file !== file) return <Waiting>Weighing every question…</Waiting>;
  const questions = worthAsking(value.questions);
  const most = questions[0]?.bits;
  if (!most) return <Empty title="No question can tell you more" />;

  return (
    <>
      <p class="soft small">
        The best question for each {deck.kinds.at(-1)?.name} that has something to tell, best first.
        Tap the one that you ask.
      </p>
      <ul class="companion-advice plain-list">
        {questions.map(({ cards, bits }) => (
          <li key={cards.at(-1)}>
            <button type="button" onClick={() => onAsk(cards)}>
              <b>{printAll(deck, cards.slice(-1))}</b>{" "}
              <span>{printAll(deck, cards.slice(0, -1))}</span>{" "}
              <span class="companion-bar" style={{ "--share": bits / most }} />
              <small class="soft">{worthInWords(bits)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
