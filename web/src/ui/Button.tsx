import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { classes } from "./classes";
import type { Icon } from "./icon";

interface Look {
  /** Brass for the next thing to do, red for what cannot be taken back. */
  kind?: "primary" | "danger" | "quiet";
  icon?: Icon;
  class?: string;
}

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon" | "role">;

export function Button({ kind, icon: Icon, class: extra, children, ...rest }: Look & Native) {
  return (
    <button type="button" class={classes("button", kind, extra)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Look & Native & { icon: Icon; label: string }) {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("icon-only", rest.class)}
    />
  );
}

interface LinkProps extends Look {
  href: string;
  download?: string;
  children: ComponentChildren;
}

export function LinkButton({ kind, icon: Icon, class: extra, children, ...rest }: LinkProps) {
  return (
    <a class={classes("button", kind, extra)} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}
