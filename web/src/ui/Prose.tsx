import type { ComponentChildren } from "preact";
import "./prose.css";

/** Running text: headings from h2 down, paragraphs, lists, tables and figures. */
export function Prose({ children }: { children: ComponentChildren }) {
  return <div class="prose">{children}</div>;
}

/** Marks a sentence as our own ruling, where the published game is silent. */
export function Ours({ children }: { children?: ComponentChildren }) {
  return (
    <span class="ours">
      {children}
      <span class="ours-mark" role="img" aria-label="(our own ruling)" title="Our own ruling">
        †
      </span>
    </span>
  );
}
