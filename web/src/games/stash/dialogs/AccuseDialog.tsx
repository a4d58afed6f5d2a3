import { useState } from "preact/hooks";
import Handcuffs from "~icons/game-icons/handcuffs";
import Copy from "~icons/lucide/copy";
import { useDraft } from "../../../table/draft";
import { Button } from "../../../ui/Button";
import { CardRow } from "../Cards";
import { KINDS, theory } from "../deck";
import { useRemarks } from "../notes/remarks";
import { told, useStash } from "../table";
import { CardPicker, ColumnKey, type Picks, type Triple, tripleOf } from "./CardPicker";
import { NotesButton } from "./NotesButton";
import { TimedDialog } from "./TimedDialog";

export function AccuseDialog({ onClose }: { onClose(): void }) {
  const table = useStash();
  const [draft, setDraft] = useDraft<Picks>("accusation", {}, table.view.turn_number);
  const [confirming, setConfirming] = useState<Triple | null>(null);
  if (confirming) {
    return <Confirmation cards={confirming} onBack={() => setConfirming(null)} onClose={onClose} />;
  }

  const cards = tripleOf(draft);
  const last = told(table, "asked").findLast(({ seat }) => seat === table.seat)?.cards;
  const actions = (
    <>
      <NotesButton />
      {last && (
        <Button
          icon={Copy}
          class="stash-copy"
          onClick={() => setDraft({ crew: last[0], method: last[1], location: last[2] })}
        >
          Copy my last question
        </Button>
      )}
      <Button kind="primary" disabled={!cards} onClick={() => setConfirming(cards)}>
        Check it over
      </Button>
    </>
  );
  return (
    <TimedDialog
      title="Accuse"
      wide
      class="stash-picking stash-accusing"
      onClose={onClose}
      actions={actions}
    >
      <ColumnKey />
      {KINDS.map((kind) => (
        <CardPicker key={kind} kind={kind} picks={draft} onChange={setDraft} />
      ))}
    </TimedDialog>
  );
}

interface ConfirmationProps {
  cards: Triple;
  onBack(): void;
  onClose(): void;
}

/** A double tap or a second Enter on the button that opens it must accuse nobody. */
export function Confirmation({ cards, onBack, onClose }: ConfirmationProps) {
  const table = useStash();
  const remarkOn = useRemarks();
  const [crew, method, location] = cards;
  const actions = (
    <>
      <Button
        kind="danger"
        icon={Handcuffs}
        onClick={({ detail }) =>
          detail < 2 && table.act({ type: "accuse", crew, method, location })
        }
      >
        Yes, accuse
      </Button>
      <Button autofocus onClick={onBack}>
        Go back
      </Button>
    </>
  );
  return (
    <TimedDialog title="Are you sure?" class="stash-verdict" onClose={onClose} actions={actions}>
      <CardRow cards={cards} size="large" />
      <p class="stash-draft">It was {theory(cards)}.</p>
      {cards
        .filter((card) => remarkOn(card)?.cleared)
        .map((card) => (
          <p key={card} class="problem">
            Careful! {remarkOn(card)?.warning}
          </p>
        ))}
      <p>You get one accusation. If it is right you win. If it is wrong you are out.</p>
    </TimedDialog>
  );
}
