import type { CaseFile } from "../generated/api";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Deck } from "./deck";
import type { Answers, Draft, Sort } from "./draft";
import { envelopeIn } from "./entries";

interface Props {
  file: CaseFile;
  deck: Deck;
  /** The entry that the new one goes before. */
  before?: number;
  onBegin(draft: Draft): void;
  onClose(): void;
}

/** Asks which sort of entry to make. */
export function OtherDialog({ file, deck, before, onBegin, onClose }: Props) {
  const sorts: [string, Sort, Answers][] = [
    ["A wrong accusation", "accusation", { outcome: "wrong" }],
    ["A right accusation", "accusation", { outcome: "right" }],
    ["I learned who has or lacks a card", "fact", {}],
    [
      `A card is in the ${deck.place}: nobody has it`,
      "fact",
      { who: envelopeIn(file), holds: "has" },
    ],
  ];
  if (before !== undefined) sorts.unshift(["A question", "question", {}]);
  return (
    <Dialog
      title={before === undefined ? "What happened?" : `What came before entry ${before + 1}?`}
      onClose={onClose}
    >
      {sorts.map(([label, sort, answers]) => (
        <Button key={label} onClick={() => onBegin({ sort, answers, before })}>
          {label}
        </Button>
      ))}
    </Dialog>
  );
}
