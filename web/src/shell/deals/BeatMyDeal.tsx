/** On the end screen: the link that gives a friend this deal, and a repeat's board. */

import { useState } from "preact/hooks";
import Swords from "~icons/lucide/swords";
import type { Deal, State } from "../../generated/api";
import { request, tablePath } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";
import { useLoaded } from "../../ui/useLoaded";
import { LinkCard, LocalOnly } from "../LinkCard";
import { DealBoard } from "./DealBoard";

export function BeatMyDeal({ state }: { state: State }) {
  const [deal, setDeal] = useState<Deal>();
  const { run } = useTask(toast);
  const offer = () => request<Deal>("POST", tablePath(state.code, "/deal"), {}).then(setDeal);
  return (
    <>
      <Button icon={Swords} onClick={() => run(offer)}>
        Beat my deal
      </Button>
      {deal && (
        <Dialog title="Beat my deal" onClose={() => setDeal(undefined)}>
          <p>
            A friend who opens this link plays the same deal against bots. It gives nothing away,
            and does not lead to this game.
          </p>
          <LinkCard url={deal.link} qr={`/api/deals/${deal.code}/qr.svg`} title="Beat my deal" />
          {state.link_is_local && <LocalOnly />}
          <DealBoard deal={deal} />
        </Dialog>
      )}
    </>
  );
}

export function RepeatBoard({ code, table }: { code: string; table: string }) {
  const deal = useLoaded(() => request<Deal>("GET", `/api/deals/${code}`), code).value;
  if (!deal) return null;
  return (
    <section class="panel stack">
      <h2>Who solved this deal</h2>
      <DealBoard deal={deal} />
      {deal.met && deal.table !== table && (
        <p class="soft small">Only your first game with this deal counts.</p>
      )}
    </section>
  );
}
