import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { CardRow } from "../Cards";
import { theory } from "../deck";
import { useStash } from "../table";

/** Opens once, when your accusation turns out wrong. It steps aside while you show a card. */
export function OutDialog() {
  const { view, readOnly, over, promptId } = useStash();
  const [known, setKnown] = useState(view.stash !== null);
  if (known || !view.stash || readOnly || over || promptId) return null;
  const close = () => setKnown(true);
  const actions = (
    <Button kind="primary" autofocus onClick={close}>
      Keep watching
    </Button>
  );
  return (
    <Dialog title="Wrong: you are out" class="stash-verdict" onClose={close} actions={actions}>
      <CardRow cards={view.stash} size="large" />
      <p class="stash-draft">It was {theory(view.stash)}.</p>
      <p>Keep that to yourself. You take no more turns, but you still show cards when asked.</p>
    </Dialog>
  );
}
