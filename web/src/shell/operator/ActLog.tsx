import type { LoggedAct } from "../../generated/api";
import { ago } from "../../shared/wording";
import { Button } from "../../ui/Button";

const SENTENCES: Record<LoggedAct["act"], (subject: string) => string> = {
  link: () => "Made a link to this page.",
  sign_in: () => "Signed in to this page.",
  recover: (id) => `Made a recovery link for player ${id}.`,
  rename: (id) => `Renamed player ${id}.`,
  ban: (id) => `Banned player ${id}.`,
  unban: (id) => `Lifted the ban on player ${id}.`,
  erase: (id) => `Erased player ${id}.`,
  close: (code) => `Closed table ${code}.`,
  rename_league: (code) => `Renamed league ${code}.`,
  delete_league: (code) => `Deleted league ${code}.`,
  settle: () => "Marked a report as dealt with.",
  prune: (count) => `Pruned old games: ${count}.`,
};

/** The log keeps ids and no names, so it offers to look the player up. */
const ON_A_PLAYER: readonly LoggedAct["act"][] = ["recover", "rename", "ban", "unban"];

interface ActLogProps {
  acts: readonly LoggedAct[];
  onFind(player: string): void;
}

export function ActLog({ acts, onFind }: ActLogProps) {
  return (
    <div class="panel">
      <ol class="plain-list stack">
        {acts.map(({ act, subject, source, created_at }) => (
          <li key={`${created_at} ${act}`}>
            <p>{SENTENCES[act](subject)}</p>
            <p class="soft small">
              {source === "page" ? "On this page" : "By a command"} · {ago(created_at)}
            </p>
            {ON_A_PLAYER.includes(act) && (
              <Button onClick={() => onFind(subject)}>Find the player</Button>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
