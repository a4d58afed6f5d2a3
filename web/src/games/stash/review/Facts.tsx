/** The sheet as it could have been, and where the player's own fell short of it. */

import type { Fact, NoteFault } from "../../../generated/stash";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/Toast";
import { columnsOf } from "../notes/columns";
import { STASH } from "../notes/marks";
import { Sheet } from "../notes/Sheet";
import { useStash } from "../table";
import { type Claim, stated } from "./ProofDialog";

interface Why {
  onWhy(claim: Claim): void;
}

export function Facts({ facts, onWhy }: Why & { facts: Fact[] }) {
  const table = useStash();
  const factAt = (card: string, column: string) =>
    facts.find((fact) => fact.card === card && String(fact.owner) === column);

  function markAt(card: string, column: string) {
    const fact = factAt(card, column);
    return fact ? (fact.has ? "has" : "not") : null;
  }

  function press(card: string, column: string) {
    const fact = factAt(card, column);
    if (fact) onWhy(fact);
    else toast("The evidence never settled that one.");
  }

  return (
    <section class="stash-facts paper">
      <h2>The perfect notes</h2>
      <p class="soft">All that the evidence settled. Tap a mark or a name for its proof.</p>
      <Sheet
        label="Certain facts"
        columns={columnsOf(table)}
        read={(card, column) => ({ mark: markAt(card, column.id) })}
        verdict={(card) => markAt(card, STASH)}
        faceUp={table.view.face_up}
        onPress={press}
      />
    </section>
  );
}

export function NoteFaults({ faults, onWhy }: Why & { faults: NoteFault[] | null }) {
  const table = useStash();
  const wrong = faults?.filter(({ kind }) => kind === "wrong") ?? [];
  const missing = faults?.filter(({ kind }) => kind === "missing") ?? [];
  if (!faults && table.you === null) return null;
  return (
    <section class="stash-faults panel stack">
      <h2>{table.you === null ? "The player’s own notes" : "Your own notes"}</h2>
      {!faults && <p class="soft">You kept no notes on the page.</p>}
      {faults?.length === 0 && <p>Nothing wrong and nothing missing.</p>}
      <Faults title="Wrong marks" faults={wrong} onWhy={onWhy} />
      <Faults title="Missing marks" faults={missing} onWhy={onWhy} />
    </section>
  );
}

const SHORT_LIST = 6;

function Faults({ title, faults, onWhy }: Why & { title: string; faults: NoteFault[] }) {
  const table = useStash();
  if (!faults.length) return null;
  return (
    <details open={faults.length <= SHORT_LIST}>
      <summary>
        {title} ({faults.length})
      </summary>
      <ul class="plain-list">
        {faults.map((fault) => (
          <li key={`${fault.card} ${fault.owner}`}>
            <span>
              {fault.kind === "wrong" && "In fact: "}
              {stated(table, fault)}.
            </span>
            {fault.provable && (
              <Button aria-label={`Why? ${stated(table, fault)}`} onClick={() => onWhy(fault)}>
                Why?
              </Button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
