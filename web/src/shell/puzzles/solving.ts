/** One puzzle while its page is open: the marks, their saving, and the requests that it makes. */

import { batch, signal } from "@preact/signals";
import type {
  PuzzleArgument,
  PuzzleHint,
  PuzzleProgress,
  PuzzleVerdict,
  PuzzleView,
} from "../../generated/api";
import { ApiError, type Method, request } from "../../shared/api";
import { membersOnly } from "../catalogue";
import { ensurePlayer, me, recheckMe } from "../identity";
import { localDate } from "./days";
import { draftOf, keepDraft } from "./drafts";
import { Stopwatch } from "./stopwatch";

const SAVE_AFTER_MS = 600;
const RETRY_MS = 5000;

export type Step = PuzzleArgument["steps"][number];

/** What the bar above the board is saying. */
export type Remark =
  | { kind: "task" }
  /** `from`: the marks that it was worked out for. */
  | { kind: "hint"; hint: PuzzleHint; from: unknown }
  | { kind: "broken"; text: string; clues: number[] }
  | { kind: "argument"; steps: Step[]; at: number };

export class Solving {
  readonly progress;
  readonly marks;
  readonly remark = signal<Remark>({ kind: "task" });
  /** A hint or the argument has been asked for, and has not come yet. */
  readonly waiting = signal(false);
  /** A remark that the player has acted on. It keeps its room in the bar, and lights nothing. */
  readonly spent = signal<Remark | null>(null);
  readonly watch;
  private readonly openedOn = localDate();
  /** The marks as the server last had them. */
  private saved: unknown;
  private saving: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly view: PuzzleView) {
    const { progress } = view;
    const draft = progress.outcome ? undefined : draftOf(view.id, progress.retries);
    this.progress = signal(progress);
    this.saved = progress.marks;
    this.marks = signal(draft?.marks ?? progress.marks);
    this.watch = new Stopwatch(Math.max(progress.seconds ?? 0, draft?.seconds ?? 0));
    if (this.unsaved) this.saveAfter(SAVE_AFTER_MS);
  }

  mark(marks: unknown, tidying = false): void {
    if (this.progress.peek().outcome) return;
    const remark = this.remark.peek();
    const followed = remark.kind === "hint" && remark.hint.step?.marks === this.marks.peek();
    const wasWrong = remark.kind === "broken" || (remark.kind === "hint" && remark.hint.wrong);
    if ((followed || wasWrong) && !tidying) this.spent.value = remark;
    this.marks.value = marks;
    this.keep();
    this.saveAfter(SAVE_AFTER_MS);
  }

  /** Takes the marks of the step that is on show. It stays lit, so that they can be seen to land. */
  follow(step: Step): void {
    this.mark(step.marks);
    if (step.wrong) this.remark.value = { kind: "task" };
  }

  async hint(reveal: boolean): Promise<void> {
    const from = this.marks.peek();
    const hint = await this.waitFor(
      this.send<PuzzleHint>("POST", "/hints", { reveal }, (one) => one.progress),
    );
    if (!hint.progress.outcome) this.remark.value = { kind: "hint", hint, from };
  }

  async answer(answer: unknown): Promise<void> {
    const { broken } = await this.send<PuzzleVerdict>("POST", "/answers", { answer }, (verdict) => {
      if (verdict.progress) return verdict.progress;
      throw new ApiError(401, "signed_out", "This device has been signed out.");
    });
    if (broken)
      this.remark.value = { kind: "broken", text: broken.text, clues: broken.clues ?? [] };
  }

  async giveUp(): Promise<void> {
    await this.send<PuzzleProgress>("POST", "/give-up", {}, (progress) => progress);
  }

  async retry(): Promise<void> {
    await this.send<PuzzleProgress>("POST", "/retry", {}, (progress) => progress);
  }

  async explain(): Promise<void> {
    const { steps } = await this.waitFor(request<PuzzleArgument>("GET", this.path("/argument")));
    this.remark.value = { kind: "argument", steps, at: 0 };
  }

  /** For when the page is hidden or closed. */
  leave(): void {
    this.watch.run(false);
    this.keep();
    this.saveAfter(0);
  }

  /** Takes in what was done on another device, unless something has been done here since. */
  catchUp(): void {
    if (!me.peek()) return;
    this.inTurn(async () => {
      const { progress } = await request<PuzzleView>("GET", this.path());
      const differs = JSON.stringify(progress.marks) !== JSON.stringify(this.saved);
      if (differs && !this.unsaved) this.marks.value = this.saved = progress.marks;
      this.adopt(progress);
    }).catch(unlessRefusal);
  }

  private waitFor<T>(reply: Promise<T>): Promise<T> {
    this.waiting.value = true;
    return reply.finally(() => {
      this.waiting.value = false;
    });
  }

  private get unsaved(): boolean {
    return this.marks.peek() !== this.saved && !this.progress.peek().outcome;
  }

  private path(rest = ""): string {
    return `/api/puzzles/${encodeURIComponent(this.view.id)}${rest}`;
  }

  private keep(): void {
    const { outcome, retries } = this.progress.peek();
    const marks = this.unsaved ? this.marks.peek() : undefined;
    keepDraft(this.view.id, outcome ? null : { retries, marks, seconds: this.watch.seconds });
  }

  /** A members' site asks for its password at the first hint or answer, and not at a mark. */
  private saveAfter(ms: number): void {
    clearTimeout(this.saving);
    this.saving = setTimeout(() => {
      if (!this.unsaved || (membersOnly.peek() && !me.peek())) return;
      this.send<PuzzleProgress>("PUT", "/marks", {}, (progress) => progress).catch((error) => {
        if (unlessRefusal(error).passing) this.saveAfter(RETRY_MS);
      });
    }, ms);
  }

  /** One request at a time, so that older marks never overwrite newer ones. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch((error) => error?.status === 401 && recheckMe());
    return done;
  }

  private send<T>(
    method: Method,
    rest: string,
    body: object,
    progressOf: (reply: T) => PuzzleProgress,
  ): Promise<T> {
    return this.inTurn(async () => {
      if (!me.peek()) await ensurePlayer();
      const marks = this.marks.peek();
      const sheet = { marks, seconds: this.watch.seconds, today: this.openedOn };
      const reply = await request<T>(method, this.path(rest), { ...sheet, ...body });
      const progress = progressOf(reply);
      this.saved = marks;
      this.adopt(progress);
      return reply;
    });
  }

  private adopt(progress: PuzzleProgress): void {
    const before = this.progress.peek();
    const isNewGo = progress.retries !== before.retries;
    batch(() => {
      this.progress.value = progress;
      if (isNewGo) this.marks.value = this.saved = progress.marks;
      if (isNewGo || progress.outcome !== before.outcome) this.remark.value = { kind: "task" };
    });
    const seconds = progress.seconds ?? 0;
    if (isNewGo || seconds > this.watch.seconds) this.watch.set(seconds);
    this.keep();
  }
}

function unlessRefusal(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}
