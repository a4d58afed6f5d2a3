import { useDraft } from "../../../table/draft";
import { faceOf } from "../deck";
import { type Picks, tripleOf } from "../dialogs/CardPicker";
import { told, useStash } from "../table";

/** The rows that the player has picked, one of each kind. They last until their next question. */
export function usePicks() {
  const table = useStash();
  const { seat, view, replay, over } = table;
  const asked = told(table, "asked").filter((event) => event.seat === seat).length;
  const [draft, setDraft] = useDraft<Picks>("rows", {}, asked);
  const mayPick = seat !== null && !replay && !over && !view.out.includes(seat);
  const picks = mayPick ? draft : {};
  return {
    mayPick,
    picks,
    cards: tripleOf(picks),
    /** A second tap on a row lets it go. */
    pick(card: string) {
      const { kind } = faceOf(card);
      setDraft({ ...picks, [kind]: picks[kind] === card ? undefined : card });
    },
  };
}
