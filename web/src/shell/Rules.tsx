import type { GameModule, RulesProps } from "../table/module";
import { Dialog } from "../ui/Dialog";
import { Ours, Prose } from "../ui/Prose";
import type { Game } from "./catalogue";

export function Rules({ module, options }: RulesProps & { module: GameModule }) {
  return (
    <Prose>
      <p class="soft small">
        <Ours>A passage marked like this</Ours> is our own ruling, where the published game is
        silent. The rest is the published game.
      </p>
      <module.Rules options={options} />
    </Prose>
  );
}

interface RulesDialogProps extends RulesProps {
  game: Game;
  module: GameModule;
  onClose(): void;
}

export function RulesDialog(props: RulesDialogProps) {
  return (
    <Dialog wide title={`${props.game.title}: the rules`} onClose={props.onClose}>
      <Rules module={props.module} options={props.options} />
    </Dialog>
  );
}
