import { useState } from "preact/hooks";
import type { LeagueStanding } from "../../generated/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { me } from "../identity";
import { ConfirmDialog } from "../player/ConfirmDialog";
import type { OpenLeague } from "./useLeague";

/** What the organiser can do about one entrant. */
export function EntrantDialog(props: OpenLeague & { entrant: LeagueStanding; onClose(): void }) {
  const { send, onClose } = props;
  const { player, label, status } = props.entrant;
  const [asking, ask] = useState<"remove" | "hand-over" | null>(null);
  const { run, problem } = useTask();
  const mark = (status: string) => send("PATCH", `/entrants/${player}`, { status }).then(onClose);
  const other = player !== me.value?.id;

  if (asking === "remove") {
    return (
      <ConfirmDialog
        title={`Remove ${label}?`}
        confirm="Remove"
        onConfirm={() => mark("removed")}
        onClose={onClose}
      >
        <p>
          They leave the standings, and cannot enter again. If they are playing, a bot finishes
          their game. You can let them back in from the settings.
        </p>
        <p class="soft">
          To keep them from entering under a new name, close the league to newcomers.
        </p>
      </ConfirmDialog>
    );
  }
  if (asking === "hand-over") {
    return (
      <ConfirmDialog
        title={`Hand the league to ${label}?`}
        confirm="Hand it over"
        onConfirm={() => send("PATCH", "", { organiser: player }).then(onClose)}
        onClose={onClose}
      >
        <p>They become its organiser, and you stop being it. Only they can hand it back.</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={label} onClose={onClose}>
      {status === "in" && (
        <Button onClick={() => run(() => mark("sitting_out"))}>Sit them out</Button>
      )}
      {status === "sitting_out" && (
        <Button onClick={() => run(() => mark("in"))}>Seat them again</Button>
      )}
      {status === "dropped" ? (
        <p>They have dropped out. Only they can enter again.</p>
      ) : (
        other && <Button onClick={() => ask("hand-over")}>Make them the organiser</Button>
      )}
      {other && <Button onClick={() => ask("remove")}>Remove from the league</Button>}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
