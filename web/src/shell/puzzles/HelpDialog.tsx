import type { PuzzleView } from "../../generated/api";
import type { PuzzleModule } from "../../table/puzzle";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GRADES } from "./Grade";

/** From here on, a puzzle is no way to meet a game. */
const HARD_GRADE = 3;

interface HelpProps {
  view: PuzzleView;
  module: PuzzleModule;
  onWarmUp(): void;
  onClose(): void;
}

export function HelpDialog({ view, module, onWarmUp, onClose }: HelpProps) {
  const actions = (
    <>
      {view.grade >= HARD_GRADE && <Button onClick={onWarmUp}>Try an easy one first</Button>}
      <Button kind="primary" onClick={onClose}>
        Got it
      </Button>
    </>
  );
  return (
    <Dialog title="How to play" onClose={onClose} actions={actions}>
      <module.Help />
      <p class="soft">
        This one is grade {view.grade} of {GRADES.length}. You have three tries, and hints if you
        want them.
      </p>
    </Dialog>
  );
}
