import { tablePath } from "../api";
import { LinkCard } from "../LinkCard";
import type { Scene } from "../live/scene";

export function Invitation({ position: { state }, game }: Scene) {
  return (
    <section class="panel stack">
      <h2>Bring your friends</h2>
      <LinkCard url={state.link} qr={tablePath(state.code, "/qr.svg")} title={game.title}>
        <p>
          <span class="eyebrow">Table code</span>
          <span class="room-code">{state.code}</span>
        </p>
      </LinkCard>
      {state.link_is_local && (
        <p class="room-local small">
          <strong>This link works only on this computer.</strong> To let in friends on your network,
          start again with <code>casenight serve --host 0.0.0.0</code> or{" "}
          <code>make run HOST=0.0.0.0</code>. The room will still be here.
        </p>
      )}
    </section>
  );
}
