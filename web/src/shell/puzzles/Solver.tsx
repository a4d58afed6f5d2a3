import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Back from "~icons/lucide/arrow-left";
import Question from "~icons/lucide/circle-help";
import Bars from "~icons/lucide/menu";
import type { PuzzleView } from "../../generated/api";
import { ApiError } from "../../shared/api";
import { useTitle } from "../../shared/Page";
import { stored } from "../../shared/stored";
import type { PuzzleModule, Spotlight } from "../../table/puzzle";
import { IconButton, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import type { Game } from "../catalogue";
import { dayName } from "./days";
import { Grade } from "./Grade";
import { HelpDialog } from "./HelpDialog";
import { PuzzleMenu } from "./PuzzleMenu";
import { RemarkBar } from "./RemarkBar";
import { Result } from "./Result";
import { type Remark, Solving } from "./solving";
import "./solver.css";

/** The games whose puzzle has been explained on this device. */
const explained = stored<string[]>("puzzles-explained", []);

function spotlightOf(remark: Remark): Spotlight | null {
  switch (remark.kind) {
    case "task":
      return null;
    case "broken":
      return { clues: remark.clues, places: [], tone: "wrong" };
    case "hint": {
      const { clues, step, wrong } = remark.hint;
      return { clues, places: step?.places ?? [], tone: wrong ? "wrong" : "step" };
    }
    case "argument": {
      const step = remark.steps[remark.at];
      return { clues: step?.clues ?? [], places: step?.places ?? [], tone: "step" };
    }
  }
}

/** Runs the stopwatch while the puzzle is in view, and saves or catches up as that changes. */
function useAttention(solving: Solving, paused: boolean): void {
  useEffect(() => {
    const leave = () => solving.leave();
    function follow() {
      if (document.hidden) return leave();
      solving.watch.run(!paused);
      solving.catchUp();
    }
    solving.watch.run(!paused && !document.hidden);
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", leave);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [paused]);
}

interface SolverProps {
  game: Game;
  view: PuzzleView;
  module: PuzzleModule;
}

/** A puzzle on the whole screen: a header, a bar for the task and the hints, and the game's board. */
export function Solver({ game, view, module }: SolverProps) {
  const { route } = useLocation();
  const [solving] = useState(() => new Solving(view));
  const progress = solving.progress.value;
  const remark = solving.remark.value;
  const { outcome } = progress;
  const [open, show] = useState<"help" | "menu" | "result" | null>(
    outcome || explained.peek().includes(game.id) ? null : "help",
  );
  const close = () => show(null);
  const when = view.date ? dayName(view.date) : "Practice";
  useTitle(`${game.title} · ${when}`);
  useAttention(solving, open === "help");
  useEffect(() => {
    if (outcome) show("result");
  }, [outcome]);

  const answering = useRef(false);
  async function answer(given: unknown, onRefusal = toast): Promise<boolean> {
    if (answering.current) return false;
    answering.current = true;
    try {
      await solving.answer(given);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      onRefusal(error.message);
      return false;
    } finally {
      answering.current = false;
    }
  }

  function closeHelp() {
    explained.value = [...new Set([...explained.peek(), game.id])];
    close();
  }

  function warmUp() {
    closeHelp();
    route(`/puzzles/${game.id}/practice?grade=1`);
  }

  const step = remark.kind === "argument" ? remark.steps[remark.at] : undefined;
  return (
    <div class="solver">
      <header class="solver-head">
        <LinkButton kind="quiet" class="icon-only" icon={Back} href={view.date ? "/" : "/puzzles"}>
          <span class="sr-only">{view.date ? "Home" : "All puzzles"}</span>
        </LinkButton>
        <div>
          <h1>{game.title}</h1>
          <p>
            {when} <Grade grade={view.grade} />
          </p>
        </div>
        <IconButton icon={Question} label="How to play" onClick={() => show("help")} />
        <IconButton icon={Bars} label="Menu" onClick={() => show("menu")} />
      </header>
      <main>
        <RemarkBar
          solving={solving}
          task={module.task(view.puzzle)}
          onResult={() => show("result")}
        />
        <div class="solver-board">
          <module.Board
            key={progress.retries}
            puzzle={view.puzzle}
            marks={step ? step.marks : solving.marks.value}
            onMarks={(marks, tidying) => solving.mark(marks, tidying)}
            spotlight={remark === solving.spent.value ? null : spotlightOf(remark)}
            tried={progress.tried}
            solution={progress.solution}
            answer={answer}
          />
        </div>
      </main>
      {open === "help" && (
        <HelpDialog view={view} module={module} onWarmUp={warmUp} onClose={closeHelp} />
      )}
      {open === "menu" && <PuzzleMenu game={game} solving={solving} onClose={close} />}
      {open === "result" && outcome && (
        <Result game={game} module={module} solving={solving} onClose={close} />
      )}
    </div>
  );
}
