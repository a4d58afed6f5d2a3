import { useState } from "preact/hooks";
import Download from "~icons/lucide/download";
import Shield from "~icons/lucide/shield-check";
import type { State, Verdict } from "../../generated/api";
import { request, tablePath } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Form";

export function FairDeal({ state }: { state: State }) {
  const [verdict, setVerdict] = useState<Verdict>();
  const { run, problem } = useTask();
  const verify = () => request<Verdict>("GET", tablePath(state.code, "/verify")).then(setVerdict);

  return (
    <section class="panel stack">
      <h2>Fair deal</h2>
      {state.repeat && (
        <p class="small">
          This game is a repeat. Its seed is an earlier game’s, whose players had seen it, so it is
          not rated.
        </p>
      )}
      <dl class="small">
        <dt class="soft">The hash, shown from the start</dt>
        <dd class="seed">{state.seed_hash}</dd>
        <dt class="soft">The seed behind it</dt>
        <dd class="seed">{state.seed}</dd>
      </dl>
      <div class="tiles">
        <Button icon={Shield} onClick={() => run(verify)}>
          Verify
        </Button>
        <LinkButton
          icon={Download}
          href={tablePath(state.code, "/record")}
          download={`casenight-${state.game}-${state.code}.json`}
        >
          Record
        </LinkButton>
      </div>
      {verdict?.sound && (
        <p class="verdict-sound" role="alert">
          <Shield /> {verdict.message}
        </p>
      )}
      <Problem>{verdict?.sound === false ? verdict.message : problem}</Problem>
      <p class="soft small">
        Verify asks this server. To check for yourself, give the record to{" "}
        <code>casenight verify</code>.
      </p>
    </section>
  );
}
