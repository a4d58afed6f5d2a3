import { Button } from "../../../ui/Button";
import type { Controls } from "../controls";
import { type Caper, wordOn } from "../table";

const REPLIES = { yes: "Yes", no: "No", unfair: "Send it back" };

export function answering(table: Caper): Controls | undefined {
  const { view } = table;
  const theft = view.thefts?.at(-1);
  if (!table.offer("answer") || !theft) return undefined;

  const about =
    view.topic === "caper" ? `your Caper, ${view.caper?.toUpperCase()}` : wordOn(view, theft.card);
  return {
    look: (card) => ({ selected: view.topic === "card" && card === theft.card }),
    dock: (
      <p class="caper-asked paper" tabIndex={0} data-decision>
        <span class="eyebrow">About {about}</span>
        <q dir="auto">{view.pending}</q>
      </p>
    ),
    actions: Object.entries(REPLIES).map(([reply, label]) => (
      <Button
        key={reply}
        kind={reply === "unfair" ? undefined : "primary"}
        onClick={() => table.act({ type: "answer", reply })}
      >
        {label}
      </Button>
    )),
  };
}
