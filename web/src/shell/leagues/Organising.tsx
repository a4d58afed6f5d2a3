import { useState } from "preact/hooks";
import Screen from "~icons/lucide/presentation";
import Cog from "~icons/lucide/settings";
import { useTask } from "../../shared/useTask";
import { counted, listed } from "../../shared/wording";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem, Switch } from "../../ui/Form";
import { stillPlaying } from "./progress";
import { SettingsDialog } from "./SettingsDialog";
import type { OpenLeague } from "./useLeague";

/** "2 tables of 4 and 1 table of 3" */
function tablesOf(sizes: readonly number[]): string {
  const count = (size: number) => sizes.filter((other) => other === size).length;
  return listed([...new Set(sizes)].map((size) => `${counted(count(size), "table")} of ${size}`));
}

function RoundDialog(props: OpenLeague & { onOpened(): void; onClose(): void }) {
  const { league, send, onClose } = props;
  const { run, problem } = useTask();
  const [number] = useState(league.rounds.length + 1);
  const coming = league.standings.filter(({ status }) => status === "in").length;
  const bots = league.next_tables.reduce((sum, size) => sum + size, 0) - coming;
  const seats = league.rounds.at(-1)?.tables.flatMap((table) => table.seats) ?? [];
  const doubtful = league.standings.filter(
    (one) =>
      one.status !== "dropped" && seats.some(({ player, gone }) => gone && player === one.player),
  );
  const start = () => send("POST", "/rounds", { number }).then(props.onOpened).then(onClose);
  const actions = (
    <>
      <Button onClick={onClose}>Not yet</Button>
      <Button kind="primary" disabled={!coming} onClick={() => run(start)}>
        Start the round
      </Button>
    </>
  );
  return (
    <Dialog title={`Start round ${number}?`} actions={actions} onClose={onClose}>
      <p>
        {coming
          ? `${counted(coming, "player")} will sit at ${tablesOf(league.next_tables)}.`
          : "Nobody is in for this round."}
        {bots > 0 && ` It takes ${counted(bots, "bot")} to make up the numbers.`}
      </p>
      <p class="soft">The games start at once. Whoever enters later plays from the next round.</p>
      {doubtful.map(({ player, label, status }) => (
        <Switch
          key={player}
          label={`Seat ${label}`}
          description="They left their last game, or never played in it."
          checked={status === "in"}
          onChange={(on) =>
            run(() => send("PATCH", `/entrants/${player}`, { status: on ? "in" : "sitting_out" }))
          }
        />
      ))}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

export function Organising(props: OpenLeague & { onOpened(): void }) {
  const { league } = props;
  const [open, show] = useState<"round" | "settings" | null>(null);
  const close = () => show(null);
  const next = league.rounds.length + 1;
  const running = stillPlaying(league).length > 0;
  const obstacle = running
    ? `Round ${next} waits for the tables`
    : !league.next_tables.length && `Round ${next} waits for players`;
  return (
    <section class="panel stack" aria-label="Organising">
      {!league.finished && (
        <Button kind="primary" disabled={!!obstacle} onClick={() => show("round")}>
          {obstacle || `Start round ${next}`}
        </Button>
      )}
      <div class="tiles">
        <LinkButton icon={Screen} href={`/l/${league.code}/screen`}>
          Big screen
        </LinkButton>
        <Button icon={Cog} onClick={() => show("settings")}>
          Settings
        </Button>
      </div>
      {open === "round" && <RoundDialog {...props} onClose={close} />}
      {open === "settings" && <SettingsDialog {...props} onClose={close} />}
    </section>
  );
}
