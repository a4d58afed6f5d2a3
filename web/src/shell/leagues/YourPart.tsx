import { useState } from "preact/hooks";
import type { OwnLeagueTable } from "../../generated/api";
import { useTask } from "../../shared/useTask";
import { Button, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { chosenName, me } from "../identity";
import { NameDialog } from "../NameForm";
import { ConfirmDialog } from "../player/ConfirmDialog";
import { organises } from "./progress";
import type { OpenLeague } from "./useLeague";

function sentenceFor({ league }: OpenLeague): string {
  const next = league.rounds.length + 1;
  switch (league.your_status) {
    case "in":
      return `You are in for round ${next}. When it begins, this page takes you to your table.`;
    case "sitting_out":
      return "You are sitting out until you come back. Your points stay.";
    case "dropped":
      return "You have dropped out.";
    case "removed":
      return "The organiser has removed you from this league.";
    case null:
      if (organises(league)) return "You have not entered. An organiser does not have to play.";
      if (league.locked) return "The organiser has closed this league to newcomers.";
      return next > 1
        ? `You can still enter, and play from round ${next}.`
        : "All you need is a name.";
  }
}

/** Where the visitor stands in the league, and their ways in and out. */
export function YourPart(props: OpenLeague & { table: OwnLeagueTable | null }) {
  const { league, send, table } = props;
  const [asking, ask] = useState<"name" | "drop" | null>(null);
  const { run } = useTask(toast);
  const status = league.your_status;
  const close = () => ask(null);
  const enter = () => send("POST", "/entrants", {}).then(close);
  const become = (status: string) => send("PATCH", `/entrants/${me.value?.id}`, { status });
  const mayEnter = status === null ? !league.locked || organises(league) : status === "dropped";
  const enterLabel = status === null ? "Enter the league" : "Enter again";

  return (
    <section class="panel stack" aria-label="Your part">
      {table && (
        <LinkButton kind="primary" href={`/t/${table.code}`}>
          Go to your table
        </LinkButton>
      )}
      <p role="status">{sentenceFor(props)}</p>
      {mayEnter && (
        <Button
          kind={organises(league) ? undefined : "primary"}
          onClick={() => (chosenName() ? run(enter) : ask("name"))}
        >
          {enterLabel}
        </Button>
      )}
      {(status === "in" || status === "sitting_out") && (
        <div class="tiles">
          {status === "in" ? (
            <Button onClick={() => run(() => become("sitting_out"))}>Sit out</Button>
          ) : (
            <Button kind="primary" onClick={() => run(enter)}>
              I’m back
            </Button>
          )}
          <Button onClick={() => ask("drop")}>Drop out</Button>
        </div>
      )}
      {asking === "name" && <NameDialog submit={enterLabel} onNamed={enter} onClose={close} />}
      {asking === "drop" && (
        <ConfirmDialog
          title="Drop out of the league?"
          confirm="Drop out"
          onConfirm={() => become("dropped").then(close)}
          onClose={close}
        >
          <p>You will not be seated again, unless you enter again. Your results stay.</p>
          {table && <p>Your game goes on. You can finish it, or leave it from its menu.</p>}
        </ConfirmDialog>
      )}
    </section>
  );
}
