import { useEffect, useMemo, useState } from "preact/hooks";
import type { CaseFile, Conflict, Report } from "../generated/api";
import { ApiError } from "../shared/api";
import { solve } from "../shared/cases";
import { stored } from "../shared/stored";
import { useLoaded } from "../ui/useLoaded";
import { buildsOn, sameSetUp } from "./entries";

/** The server gives up on a case after 6 s of work. */
const PATIENCE_MS = 15_000;
const SLOW_MS = 2000;
const RETRY_MS = 3000;
/** With more than one, an Undo with no connection still finds odds that hold. */
const ANSWERS_KEPT = 4;

export interface Solved {
  /** The case that was asked about, which may have been edited since. */
  file: CaseFile;
  conflict: Conflict | null;
  /** What `report` is about: the whole case, or its log up to the first entry that cannot be true. */
  sound: CaseFile;
  report: Report;
  stashes: number;
  /** How many of them share the highest odds. */
  likeliest: number;
}

export interface Solving {
  /** The answer for this case; or else the latest that rests only on entries that it still has. */
  solved?: Solved;
  /** Whether `solved` is about the case as it is now. */
  current: boolean;
  /** Why the server's answer is overdue. It is asked again until it comes. */
  trouble?: "offline" | "slow";
  /** The server's reason for not solving this case. */
  refusal?: string;
  retry(): void;
}

const kept = stored<Solved[]>("companion-odds", []);

async function solveUpToConflict(file: CaseFile, sound = file, found?: Conflict): Promise<Solved> {
  const { report, stashes, conflict, likeliest = 1 } = await solve(sound, PATIENCE_MS);
  if (report) return { file, sound, conflict: found ?? null, report, stashes, likeliest };
  if (!conflict || found) throw new Error("No deal fits this set-up.");
  const before = { ...file, log: file.log.slice(0, conflict.entries.at(-1)) };
  return solveUpToConflict(file, before, conflict);
}

const asText = (file: CaseFile) => JSON.stringify(file);

/** The server's odds for a case, asked for after each edit, and kept for when it is out of reach. */
export function useSolvedCase(file: CaseFile): Solving {
  const { value, error, retry } = useLoaded(() => solveUpToConflict(file), file);
  const offline = error instanceof ApiError && error.passing;
  const [slow, setSlow] = useState(false);

  useEffect(() => {
    if (!value) return;
    const others = kept.peek().filter((old) => asText(old.file) !== asText(value.file));
    kept.value = [value, ...others].slice(0, ANSWERS_KEPT);
  }, [value]);

  const answered = value?.file === file;
  useEffect(() => {
    if (answered) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [answered]);

  useEffect(() => {
    if (!offline) return;
    const timer = setTimeout(retry, RETRY_MS);
    addEventListener("online", retry);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", retry);
    };
  }, [error]);

  const trouble = offline ? "offline" : slow && !answered && !error ? "slow" : undefined;
  const overdue = Boolean(trouble || error);
  const found = useMemo(() => {
    const all = value ? [value, ...kept.value] : kept.value;
    const now = asText(file);
    const exact = all.find((each) => asText(each.file) === now);
    // For the moment that an answer takes, the last one stays, so that the sheet does not flash.
    const last = !overdue && value && sameSetUp(value.file, file) ? value : undefined;
    return {
      solved: exact ?? last ?? all.find(({ sound }) => buildsOn(file, sound)),
      current: Boolean(exact),
    };
  }, [file, value, overdue]);
  return { ...found, retry, trouble, refusal: offline ? undefined : error?.message };
}
