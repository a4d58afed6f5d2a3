import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem, Switch } from "../../ui/Form";
import { ConfirmDialog } from "../player/ConfirmDialog";
import { leaguePath } from "./paths";
import { stillPlaying } from "./progress";
import { NameField, type Terms, TermsFields } from "./TermsFields";
import type { OpenLeague } from "./useLeague";

export function SettingsDialog({ league, game, send, onClose }: OpenLeague & { onClose(): void }) {
  const { route } = useLocation();
  const [name, type] = useState(league.name);
  const [terms, setTerms] = useState<Terms>({
    table_size: league.table_size,
    options: league.options,
  });
  const [locked, lock] = useState(league.locked);
  const [finished, finish] = useState(league.finished);
  const [deleting, askToDelete] = useState(false);
  const { run, problem } = useTask();
  const running = stillPlaying(league).length > 0;
  const save = () => send("PATCH", "", { name, ...terms, locked, finished }).then(onClose);

  if (deleting) {
    return (
      <ConfirmDialog
        title="Delete this league?"
        confirm="Delete"
        onConfirm={() => request("DELETE", leaguePath(league.code)).then(() => route("/leagues"))}
        onClose={onClose}
      >
        <p>Its link stops working, also for those who have entered.</p>
      </ConfirmDialog>
    );
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" onClick={() => run(save)}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Settings" actions={actions} onClose={onClose}>
      <NameField name={name} onType={type} />
      <Problem>{problem}</Problem>
      {league.rounds.length > 0 && (
        <Switch
          label="Finished"
          description={
            running
              ? "The tables must finish first."
              : "The standings are final, and the winner is named."
          }
          checked={finished}
          disabled={running}
          onChange={finish}
        />
      )}
      <Switch
        label="Closed to newcomers"
        description="Anyone with the link can still watch."
        checked={locked}
        onChange={lock}
      />
      <h3 class="eyebrow">From the next round</h3>
      <TermsFields game={game} terms={terms} onChange={setTerms} />
      {league.removed.map(({ player, label }) => (
        <Button
          key={player}
          onClick={() => run(() => send("PATCH", `/entrants/${player}`, { status: "in" }))}
        >
          Let {label} back in
        </Button>
      ))}
      {!league.rounds.length && (
        <Button onClick={() => askToDelete(true)}>Delete the league</Button>
      )}
    </Dialog>
  );
}
