import type { ComponentChildren } from "preact";
import Mask from "~icons/game-icons/domino-mask";
import Check from "~icons/lucide/check";
import { classes } from "./classes";
import type { Icon } from "./icon";
import "./card.css";

interface CardProps {
  /** Without a title the card lies face down, and flips when it gets one. */
  title?: string | null;
  icon?: Icon;
  /** A rank or kind, at the top left. */
  corner?: string;
  /** Any dark CSS colour, for the frame and the icon. */
  tone?: string;
  /** 3.5, 5 or 7.5rem wide; or set `--card-width`. */
  size?: "small" | "medium" | "large";
  /** Its name for screen readers, where the text on it is not enough. */
  label?: string;
  selected?: boolean;
  disabled?: boolean;
  /** Makes the card a button. */
  onClick?(): void;
  class?: string;
  children?: ComponentChildren;
  [data: `data-${string}`]: unknown;
}

export function Card(props: CardProps) {
  const { title, icon: Icon, corner, tone, size, label, selected, children, ...rest } = props;
  const { disabled, onClick, class: extra, ...data } = rest;
  const name = label ?? (title ? undefined : "A face-down card");
  const shared = {
    class: classes("card", size && `card-${size}`, selected && "card-selected", extra),
    style: { "--tone": tone },
    "aria-label": name,
    ...data,
  };
  const face = title ? (
    <span key="front" class="card-front paper">
      {corner && <span class="card-corner">{corner}</span>}
      {Icon && <Icon class="card-icon" />}
      <span class="card-title">{title}</span>
      {children && <span class="card-text">{children}</span>}
      {selected && <Check class="card-tick" />}
    </span>
  ) : (
    <span key="back" class="card-back blueprint">
      <Mask class="card-icon" />
      {children && <span class="card-text">{children}</span>}
      {selected && <Check class="card-tick" />}
    </span>
  );
  return onClick ? (
    <button type="button" aria-pressed={selected} disabled={disabled} onClick={onClick} {...shared}>
      {face}
    </button>
  ) : (
    <span role={name ? "img" : undefined} {...shared}>
      {face}
    </span>
  );
}
