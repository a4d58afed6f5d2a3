import { useState } from "preact/hooks";
import Calendar from "~icons/lucide/calendar-days";
import Eraser from "~icons/lucide/eraser";
import Flag from "~icons/lucide/flag";
import Again from "~icons/lucide/rotate-ccw";
import Play from "~icons/lucide/users";
import { attempt } from "../../shared/useTask";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Game } from "../catalogue";
import { ConfirmDialog } from "../player/ConfirmDialog";
import type { Solving } from "./solving";

interface MenuProps {
  game: Game;
  solving: Solving;
  onClose(): void;
}

export function PuzzleMenu({ game, solving, onClose }: MenuProps) {
  const [asking, ask] = useState<"clear" | "give-up" | null>(null);

  async function clear() {
    solving.mark(solving.view.blank);
    solving.remark.value = { kind: "task" };
    onClose();
  }

  if (asking === "clear") {
    return (
      <ConfirmDialog
        title="Clear the sheet?"
        confirm="Clear it"
        onConfirm={clear}
        onClose={onClose}
      >
        <p>All your marks are rubbed out. Hints and tries that you have used stay used.</p>
      </ConfirmDialog>
    );
  }
  if (asking === "give-up") {
    const giveUp = () => solving.giveUp();
    return (
      <ConfirmDialog
        title="Give up?"
        confirm="Show the answer"
        onConfirm={giveUp}
        onClose={onClose}
      >
        <p>It will count as unsolved. Hints can take you all the way, and that counts as solved.</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={game.title} onClose={onClose}>
      <div class="tiles">
        <LinkButton icon={Calendar} href="/puzzles">
          All puzzles
        </LinkButton>
        <LinkButton icon={Play} href={`/rules/${game.id}`}>
          The full game
        </LinkButton>
        {solving.progress.value.outcome ? (
          <Button icon={Again} onClick={() => attempt(solving.retry().then(onClose))}>
            Try it again
          </Button>
        ) : (
          <>
            <Button icon={Eraser} onClick={() => ask("clear")}>
              Clear the sheet
            </Button>
            <Button icon={Flag} onClick={() => ask("give-up")}>
              Give up
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
