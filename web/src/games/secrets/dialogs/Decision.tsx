import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../table/module";
import { Button } from "../../../ui/Button";
import { Countdown } from "../../../ui/Countdown";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { useSecrets } from "../table";

interface DecisionProps {
  title: string;
  /** On the button that sends the action. Without it, the sheet only informs. */
  verb?: string;
  /** `null` while the draft is incomplete. */
  action?: Action | null;
  /** It risks something, or cannot be mended. */
  final?: boolean;
  close(): void;
  children: ComponentChildren;
}

export function Decision({ title, verb, action, final, close, children }: DecisionProps) {
  const table = useSecrets();
  const [problem, setProblem] = useState("");
  const buttons = verb && (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button
        kind={final ? "danger" : "primary"}
        disabled={!action}
        onClick={() => action && table.act(action, setProblem)}
      >
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      class="secrets-sheet"
      onClose={close}
      aside={table.endsAt && <Countdown endsAt={table.endsAt} />}
      actions={buttons}
    >
      {children}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
