import { useStash } from "../table";
import { useSheet } from "./useSheet";

interface Remark {
  text: string;
  /** Your hand or your notes put the card outside the stash. */
  cleared: boolean;
}

/** A card's row of the notes sheet, in a few words. It reads the marks and deduces nothing. */
export function useRemarks(): (card: string) => Remark {
  const { view, seat } = useStash();
  const { verdict, marked } = useSheet();
  return (card) => {
    if (view.hand?.includes(card)) return { text: "In your hand", cleared: true };
    const [holder] = marked(card, "has");
    if (holder?.corner) return { text: "In a corner", cleared: true };
    if (holder) return { text: `Held by ${holder.name}`, cleared: true };
    if (verdict(card) === "not") return { text: "Ruled out", cleared: true };
    if (verdict(card) === "has") return { text: "Circled", cleared: false };
    const [suspect] = marked(card, "maybe");
    if (suspect) return { text: `Maybe ${suspect.name}`, cleared: false };
    const lacking = marked(card, "not").filter(({ id }) => id !== String(seat)).length;
    if (!lacking) return { text: "No notes", cleared: false };
    return { text: `${lacking} ${lacking === 1 ? "lacks" : "lack"} it`, cleared: false };
  };
}
