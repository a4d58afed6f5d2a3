import { useEffect, useRef } from "preact/hooks";

const STILL_MS = 1500;
const STILL_WITH_A_DRAFT_MS = 6000;
const CHECK_MS = 250;
const ACTIVITY = ["pointerdown", "pointerup", "pointercancel", "keydown", "input", "blur"];

function hasDraft(): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.type === "text" && field.value !== "";
}

/**
 * Gives a function that calls `then` once no finger is down, and none has tapped or typed for a
 * moment. That function gives the way to stop waiting.
 */
export function useStillness(): (then: () => void) => () => void {
  const hand = useRef({ down: false, at: 0 }).current;
  useEffect(() => {
    function note({ type, target }: Event) {
      // A press that ends outside the window has no event but the window's blur.
      if (type === "blur" && target !== window) return;
      hand.down = type === "pointerdown";
      hand.at = performance.now();
    }
    for (const type of ACTIVITY) addEventListener(type, note, { capture: true });
    return () => {
      for (const type of ACTIVITY) removeEventListener(type, note, { capture: true });
    };
  }, []);

  return (then) => {
    hand.at = performance.now();
    const timer = setInterval(() => {
      const needed = hasDraft() ? STILL_WITH_A_DRAFT_MS : STILL_MS;
      if (hand.down || performance.now() - hand.at < needed) return;
      clearInterval(timer);
      then();
    }, CHECK_MS);
    return () => clearInterval(timer);
  };
}
