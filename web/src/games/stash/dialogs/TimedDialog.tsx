import type { ComponentProps } from "preact";
import { Countdown } from "../../../ui/Countdown";
import { Dialog } from "../../../ui/Dialog";
import { useStash } from "../table";

/** A dialog hides the status line, so it carries the clock. */
export function TimedDialog(props: ComponentProps<typeof Dialog>) {
  const { endsAt } = useStash();
  return <Dialog aside={endsAt !== null && <Countdown endsAt={endsAt} />} {...props} />;
}
