import { useLayoutEffect, useRef } from "preact/hooks";
import { topDialog } from "../../../ui/topDialog";
import { asTiles } from "../letters";

interface Typing {
  onLetter(letter: string): void;
  onDelete(): void;
  onEnter(): void;
  /** A step of -1 or 1 along the tiles. */
  onArrow(step: number): void;
}

/** A real keyboard works wherever the focus is, unless a sheet is open or a field has it. */
export function useTyping(typing: Typing | null) {
  const latest = useRef(typing);
  latest.current = typing;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, altKey } = event;
      const target = event.target as HTMLElement;
      const now = latest.current;
      if (!now || ctrlKey || metaKey || altKey || topDialog()) return;
      if (target.closest("input, textarea, select")) return;
      const pressesButton = target.closest("a, button:not(.caper-tile)");
      if (key === "Backspace") now.onDelete();
      else if (key === "ArrowLeft" || key === "ArrowRight")
        now.onArrow(key === "ArrowLeft" ? -1 : 1);
      else if (key === "Enter" && !pressesButton) now.onEnter();
      else if (key.length === 1 && asTiles(key).length === 1) now.onLetter(asTiles(key));
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
