/** How a square of the notes looks and reads. */

import Check from "~icons/lucide/check";
import Cross from "~icons/lucide/x";
import type { Mark } from "./marks";

export interface Square {
  mark: Mark | null;
  groups?: readonly number[];
  /** Drawn in pencil. */
  byAssistant?: boolean;
}

const MEANINGS = { has: "has it", not: "does not have it", maybe: "may have it" };

export function Sign({ mark }: { mark: Mark }) {
  return (
    <span class={`stash-sign stash-sign-${mark}`} aria-hidden="true">
      {mark === "has" ? <Check /> : mark === "not" ? <Cross /> : "?"}
    </span>
  );
}

export function described({ mark, groups = [], byAssistant }: Square): string {
  const parts = [
    ...(mark ? [`${MEANINGS[mark]}${byAssistant ? " (assistant)" : ""}`] : []),
    ...(groups.length ? [`one of group${groups.length > 1 ? "s" : ""} ${groups.join(", ")}`] : []),
  ];
  return parts.join(", ") || "blank";
}
