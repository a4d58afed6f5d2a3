import { useState } from "preact/hooks";
import type { Event, StashReview, StashView } from "../../../generated/stash";
import { TableContext, useTableContext } from "../../../table/context";
import type { ReviewProps } from "../../../table/module";
import { useSource } from "../../../table/source";
import { useLoaded } from "../../../ui/useLoaded";
import type { Stash } from "../table";
import { Answer } from "./Answer";
import { Facts, NoteFaults } from "./Facts";
import { type Claim, ProofDialog } from "./ProofDialog";
import { Questions } from "./Questions";
import { Race } from "./Race";
import "./review.css";

/** The details under the verdicts. Proofs cite the log as the reviewed player saw it. */
export function Review({ table, seat, own, review }: ReviewProps<StashView, Event, StashReview>) {
  const context = useTableContext();
  const [claim, setClaim] = useState<Claim | null>(null);
  const source = useSource();
  const asSeen = () => source.fetch<Pick<Stash, "events">>(`/replay?as=${seat}`);
  const { events } = useLoaded(asSeen, seat).value ?? table;
  const you = own ? seat : null;
  return (
    <TableContext.Provider value={{ ...context, table: { ...table, seat, you, events } }}>
      <div class="stash-review">
        <Answer review={review} />
        <div class="stack">
          <Race review={review} />
          <Questions questions={review.questions} />
        </div>
        <div class="stack">
          <Facts facts={review.facts} onWhy={setClaim} />
          <NoteFaults faults={review.notes} onWhy={setClaim} />
        </div>
        {claim && <ProofDialog review={review} claim={claim} onClose={() => setClaim(null)} />}
      </div>
    </TableContext.Provider>
  );
}
