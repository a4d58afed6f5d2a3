import { Face } from "../Cards";
import { TIMES } from "../deck";
import { isMe, useSecrets, usesOf } from "../table";
import { Decision } from "./Decision";

interface BadgeSheetProps {
  choose(card: number): void;
  close(): void;
}

export function BadgeSheet({ choose, close }: BadgeSheetProps) {
  const table = useSecrets();
  const { badge } = table.view;
  const cards = TIMES.filter((time) => usesOf(table, time, true).length);
  const holder = badge !== null && (isMe(table, badge) ? "You hold" : `${table.name(badge)} holds`);
  return (
    <Decision
      title="The Chief’s Badge"
      verb={table.offer("claim") && "Claim it"}
      action={{ type: "claim" }}
      close={close}
    >
      <p>
        <b>{holder ? `${holder} it.` : "Nobody holds it yet."}</b> It goes to whoever last lost a
        card. Its holder may spend a whole turn using it as any card; anyone else may spend a whole
        turn claiming it from them.
      </p>
      {cards.length > 0 && (
        <fieldset class="secrets-pick">
          <legend class="field-label">Use it as</legend>
          <div class="secrets-any">
            {cards.map((time) => (
              <Face key={time} time={time} text="brief" onClick={() => choose(time)} />
            ))}
          </div>
        </fieldset>
      )}
    </Decision>
  );
}
