import { useState } from "preact/hooks";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import type { OpenTable } from "../live/openTable";

export function StandingOrderDialog(props: OpenTable & { onClose(): void }) {
  const { connection, snapshot, module, onClose } = props;
  const [order, change] = useState<unknown>(snapshot.state.standing_order);
  const { run, problem } = useTask();
  const save = () => run(() => connection.call("PUT", "/standing-order", { order }).then(onClose));
  if (!module.StandingOrder) return null;
  return (
    <Dialog
      firm
      title="Your standing order"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" onClick={save}>
            Save
          </Button>
        </>
      }
    >
      <module.StandingOrder order={order} onChange={change} />
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
