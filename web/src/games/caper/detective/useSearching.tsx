import Glass from "~icons/game-icons/magnifying-glass";
import Meeple from "~icons/game-icons/meeple";
import { Button } from "../../../ui/Button";
import { type Controls, useDraft } from "../controls";
import { Submit } from "../Entry";
import { type Caper, DETECTIVE, wordOn } from "../table";
import { useDetectiveNotes } from "./notes";

/** The Detective's hold on the grid: notes at any time, and the search. `rest` is all else. */
export function useSearching(table: Caper, rest: Controls | undefined): Controls | undefined {
  const { view } = table;
  const notes = useDetectiveNotes(view.round);
  const [card, setCard] = useDraft<number | null>(table.promptId, null);
  if (table.seat !== DETECTIVE || table.readOnly || table.over) return undefined;

  const searching = Boolean(table.offer("search"));
  const board: Controls = {
    onGrid: searching && !rest,
    onCard: (one) => setCard(one === card ? null : one),
    look: (one) => ({
      ...(card === null && rest?.look?.(one)),
      selected: one === card,
      token: notes.tokens.includes(one),
      ownOfficer: notes.officers.includes(one),
    }),
  };

  if (card === null) {
    const prompt = (
      <Submit icon={Meeple} ready={false} onClick={() => {}}>
        Tap a card to search
      </Submit>
    );
    return { ...board, dock: rest?.dock, actions: rest?.actions ?? (searching && prompt) };
  }

  const word = wordOn(view, card);
  const note = (change: (card: number) => void) => () => {
    change(card);
    setCard(null);
    document.querySelector<HTMLElement>(`[data-coach="card-${card}"]`)?.focus();
  };
  const doubt = searching && !view.left.includes(card);
  return {
    ...board,
    dock: (
      <div>
        <fieldset class="caper-buttons" aria-label={`Your notes on ${word}`}>
          <Button
            icon={Glass}
            aria-pressed={notes.tokens.includes(card)}
            onClick={note(notes.toggleToken)}
          >
            Rule out
          </Button>
          <Button
            icon={Meeple}
            aria-pressed={notes.officers.includes(card)}
            onClick={note(notes.toggleOfficer)}
          >
            Robbed earlier
          </Button>
        </fieldset>
        <p class="caper-feedback soft">
          {doubt
            ? `The Thief cannot be at ${word} now, but a search may find a Clue.`
            : "These two are your own notes. Nobody checks them."}
        </p>
      </div>
    ),
    actions: (
      <>
        <Button onClick={note(() => {})}>Back</Button>
        {searching && (
          <Button kind="primary" icon={Meeple} onClick={() => table.act({ type: "search", card })}>
            Search {word}
          </Button>
        )}
      </>
    ),
  };
}
