/** The organiser's say over one table. */

import { useState } from "preact/hooks";
import type { LeagueTable } from "../../generated/api";
import { useTask } from "../../shared/useTask";
import { listed } from "../../shared/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Problem, Switch } from "../../ui/Form";
import { ConfirmDialog } from "../player/ConfirmDialog";
import type { OpenLeague } from "./useLeague";

type RulingProps = OpenLeague & { table: LeagueTable; onClose(): void };

const RESULTS = [
  { value: "won", label: "A win" },
  { value: "drawn", label: "A draw" },
  { value: "void", label: "No result" },
];

function EndDialog({ table, send, onClose }: RulingProps) {
  return (
    <ConfirmDialog
      title={`End the game at table ${table.number}?`}
      confirm="End the game"
      onConfirm={() => send("POST", `/tables/${table.code}/end`, {}).then(onClose)}
      onClose={onClose}
    >
      <p>It stops for good for {listed(table.seats.map(({ label }) => label))}.</p>
      <p>It counts as a draw between those who came to the table. You can then correct that.</p>
    </ConfirmDialog>
  );
}

function CorrectionDialog({ table, send, onClose }: RulingProps) {
  const [result, setResult] = useState(!table.counts ? "void" : table.drawn ? "drawn" : "won");
  const [winners, setWinners] = useState(table.winners);
  const { run, problem } = useTask();
  const path = `/tables/${table.code}/result`;
  const body = { winners: result === "won" ? winners : [], counts: result !== "void" };
  const incomplete = result === "won" && !winners.length;
  const actions = (
    <>
      {table.corrected && (
        <Button onClick={() => run(() => send("DELETE", path).then(onClose))}>
          Undo the correction
        </Button>
      )}
      <Button
        kind="primary"
        disabled={incomplete}
        onClick={() => run(() => send("PUT", path, body).then(onClose))}
      >
        {incomplete ? "Pick a winner" : "Save"}
      </Button>
    </>
  );
  return (
    <Dialog title={`Correct table ${table.number}`} actions={actions} onClose={onClose}>
      <Choice label="Result" options={RESULTS} value={result} onChange={setResult} />
      {table.seats.map(({ label }, seat) => (
        <Switch
          key={seat}
          label={`${label} won`}
          checked={body.winners.includes(seat)}
          onChange={(won) => {
            setWinners(won ? [...body.winners, seat] : winners.filter((other) => other !== seat));
            setResult("won");
          }}
        />
      ))}
      <p class="soft small">Everyone will see that you corrected it. Ratings do not change.</p>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

export function RulingDialog(props: RulingProps) {
  return props.table.status === "playing" ? (
    <EndDialog {...props} />
  ) : (
    <CorrectionDialog {...props} />
  );
}
