import type { ComponentChildren } from "preact";
import Glass from "~icons/game-icons/magnifying-glass";
import Alert from "~icons/lucide/triangle-alert";
import { Button } from "./Button";
import type { Icon } from "./icon";
import "./states.css";

interface EmptyProps {
  icon?: Icon;
  title: string;
  children?: ComponentChildren;
}

export function Empty({ icon: Icon = Glass, title, children }: EmptyProps) {
  return (
    <div class="state">
      <Icon />
      <p class="state-title">{title}</p>
      {children && <div class="soft">{children}</div>}
    </div>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <div class="state state-waiting" role="status">
      <Glass />
      <p class="soft">{children}</p>
    </div>
  );
}

export function Failed({ message, retry }: { message: string; retry?(): void }) {
  return (
    <div class="state state-failed" role="alert">
      <Alert />
      <p>{message}</p>
      {retry && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}
