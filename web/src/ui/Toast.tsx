import { signal } from "@preact/signals";
import { Topmost } from "./Dialog";
import "./toast.css";

const SHOWN_MS = 5000;
const SPOKEN_KEPT = 8;
/** The live region moves when a dialog opens or closes, and what it holds on arrival is not read. */
const SETTLE_MS = 200;

const shown = signal<string | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
let hiding: ReturnType<typeof setTimeout> | undefined;
let count = 0;

/** Says something to screen readers alone. */
export function announce(text: string): void {
  setTimeout(() => {
    spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: ++count, text }];
  }, SETTLE_MS);
}

/** Shows a sentence for a few seconds, and announces it. */
export function toast(text: string): void {
  shown.value = text;
  announce(text);
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <Topmost>
      <div class="sr-only" aria-live="polite" data-announcer>
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {shown.value && (
        <p class="toast" aria-hidden="true">
          {shown.value}
        </p>
      )}
    </Topmost>
  );
}
