import Share from "~icons/lucide/share-2";
import type { PuzzleOverview, PuzzleProgress, PuzzleResults } from "../../generated/api";
import { useTask } from "../../shared/useTask";
import { percent } from "../../shared/wording";
import type { PuzzleModule } from "../../table/puzzle";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";
import type { Game } from "../catalogue";
import { shareText } from "../sharing";
import { DayTiles } from "./Dailies";
import { Figures } from "./Figures";
import { addressOf, useOverview } from "./overview";
import { practiceAddress } from "./Practice";
import { resultText } from "./share";
import type { Solving } from "./solving";
import { asClock } from "./stopwatch";
import "./result.css";

const TITLES = { clean: "A clean job", helped: "Case closed", failed: "It got away" };
const ENDINGS = [
  ["clean", "No help"],
  ["helped", "With help"],
  ["failed", "Unsolved"],
] as const;

function Others({ results, own }: { results: PuzzleResults; own: PuzzleProgress["outcome"] }) {
  const all = results.clean + results.helped + results.failed;
  if (all < 2) return <p class="soft small centred">You are the first here to finish this one.</p>;
  const usual = results.median_seconds;
  return (
    <section class="others">
      <h3 class="eyebrow">
        {all} players{usual !== null && ` · usual time ${asClock(usual)}`}
      </h3>
      <ul class="plain-list">
        {ENDINGS.map(([ending, label]) => (
          <li key={ending} data-own={ending === own || undefined}>
            <span>{ending === own ? `${label} (you)` : label}</span>
            <i style={{ "--share": results[ending] / all }} />
            <span>{percent(results[ending] / all)}%</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function untilMidnight(): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function Today({ overview }: { overview: PuzzleOverview | undefined }) {
  const done = overview?.today.puzzles.every(({ status }) => !["new", "started"].includes(status));
  return (
    <section class="result-today">
      <div>
        <h3 class="eyebrow">{done ? `New puzzles in ${untilMidnight()}` : "Today’s puzzles"}</h3>
        <a href="/puzzles">More puzzles</a>
      </div>
      <DayTiles day={overview?.today} />
    </section>
  );
}

interface ResultProps {
  game: Game;
  module: PuzzleModule;
  solving: Solving;
  onClose(): void;
}

export function Result({ game, module, solving, onClose }: ResultProps) {
  const { view } = solving;
  const progress = solving.progress.value;
  const { outcome, seconds, hints, tried, results, retries } = progress;
  const overview = useOverview().value;
  const { run } = useTask(toast);
  if (!outcome) return null;

  const figures: [string, string | number][] = [
    ["Time", seconds === null ? "–" : asClock(seconds)],
    [hints === 1 ? "Hint" : "Hints", hints],
    ["Wrong", tried.length],
  ];
  const [before, after] = progress.rating ?? [];
  if (before !== undefined && after !== undefined) {
    const change = after < before ? `−${before - after}` : `+${after - before}`;
    figures.push([after === before ? "Rating" : `Rating ${change}`, after]);
  } else if (view.date) {
    figures.push(["Day streak", overview?.streak ?? "–"]);
  }

  const streak = progress.on_its_day ? (overview?.streak ?? 0) : 0;
  const link = location.origin + addressOf(view);
  const share = () => shareText(`${resultText(game.title, view, progress, streak)}\n${link}`);
  const actions = (
    <>
      <Button onClick={() => run(() => solving.explain().then(onClose))}>See why</Button>
      {progress.missed && (
        <Button onClick={() => run(() => solving.retry().then(onClose))}>Try again</Button>
      )}
      {view.date ? (
        <Button kind="primary" icon={Share} onClick={share}>
          Share
        </Button>
      ) : (
        <LinkButton kind="primary" href={practiceAddress(game.id)}>
          Next one
        </LinkButton>
      )}
    </>
  );
  const stamp = (
    <span class="stamp" data-outcome={outcome}>
      {outcome === "failed" ? "Unsolved" : "Solved"}
    </span>
  );
  return (
    <Dialog
      class="puzzle-result"
      title={TITLES[outcome]}
      aside={stamp}
      actions={actions}
      onClose={onClose}
    >
      <module.Solution puzzle={view.puzzle} solution={progress.solution} />
      <Figures of={figures} />
      {results && <Others results={results} own={retries ? null : outcome} />}
      <Today overview={overview} />
    </Dialog>
  );
}
