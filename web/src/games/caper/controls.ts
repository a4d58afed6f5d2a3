import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Action, Reading } from "../../table/module";
import { useMedia } from "../../ui/useMedia";
import type { CardLook } from "./Grid";
import type { Caper } from "./table";

/** What one kind of decision puts on the table. */
export interface Controls {
  dock?: ComponentChildren;
  actions?: ComponentChildren;
  look?(card: number): CardLook;
  onCard?(card: number): void;
  /** The decision starts with a card, so the focus goes to the grid. */
  onGrid?: boolean;
}

const TYPING_PAUSE_MS = 200;

/** A value that goes back to `initial` whenever `key` changes: with each prompt, usually. */
export function useDraft<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const [draft, setDraft] = useState({ key, value: initial });
  return [draft.key === key ? draft.value : initial, (value) => setDraft({ key, value })];
}

/** How the server reads this very draft, or `undefined` until it has said. */
export function usePreview<T>(table: Caper, action: Action | null): Reading<T> | undefined {
  const key = action && JSON.stringify([table.promptId, action]);
  const [answer, setAnswer] = useState<{ key: string; reading: Reading<T> }>();
  useEffect(() => {
    if (!action || !key) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const reading = await table.preview<T>(action);
      if (wanted) setAnswer({ key, reading });
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return answer?.key === key ? answer.reading : undefined;
}

/** On a touch screen, focusing a text box would cover the cards with a keyboard. */
export function useKeyboardAtHand(): boolean {
  return useMedia("(pointer: fine)");
}
