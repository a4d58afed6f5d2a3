import { capitalised, inside, spoken } from "../deck";
import { useStash } from "../table";
import { shortName } from "../Who";
import { useSheet } from "./useSheet";

interface Remark {
  /** A few words, for under the card's name. */
  label: string;
  /** Your hand or your notes put the card outside the stash. This sentence says how. */
  warning?: string;
  cleared: boolean;
}

const cleared = (label: string, warning: string): Remark => ({ label, warning, cleared: true });

/** Where the player has placed a card, if anywhere. It reads the marks and deduces nothing. */
export function useRemarks(): (card: string) => Remark | null {
  const table = useStash();
  const { verdict, marked } = useSheet();
  return (card) => {
    const name = spoken(card);
    if (table.view.hand?.includes(card)) {
      return cleared("In your hand", `${capitalised(name)} is in your own hand.`);
    }
    if (table.view.face_up.includes(card)) {
      return cleared("Face up", `${capitalised(name)} lies face up on the table.`);
    }
    const [holder] = marked(card, "has");
    if (holder?.corner) {
      return cleared("In a corner", `Your notes put ${name} face down ${inside(holder.corner)}.`);
    }
    if (holder && Number(holder.id) === table.seat) {
      return cleared("Ticked as yours", `Your notes say that you have ${name}.`);
    }
    if (holder) {
      const label = `Held by ${shortName(table, Number(holder.id))}`;
      return cleared(label, `Your notes say that ${holder.name} has ${name}.`);
    }
    if (verdict(card) === "not") return cleared("Ruled out", `Your notes rule out ${name}.`);
    return verdict(card) === "has" ? { label: "Circled", cleared: false } : null;
  };
}
