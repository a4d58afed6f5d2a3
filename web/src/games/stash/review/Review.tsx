import { useState } from "preact/hooks";
import type { Event, StashReview, View } from "../../../generated/stash";
import type { ReviewProps } from "../../../table/module";
import { Facts, NoteFaults } from "./Facts";
import { type Claim, ProofDialog } from "./ProofDialog";
import { Questions } from "./Questions";
import { Race, Summary } from "./Race";
import "./review.css";

export function Review({ review }: ReviewProps<View, Event, StashReview>) {
  const [claim, setClaim] = useState<Claim | null>(null);
  return (
    <div class="stash-review">
      <Summary review={review} />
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
  );
}
