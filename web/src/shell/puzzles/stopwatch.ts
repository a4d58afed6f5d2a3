const LONGEST_SECONDS = 24 * 3600;

/** The time spent on a puzzle. It runs only while the puzzle is in view. */
export class Stopwatch {
  private since: number | null = null;

  constructor(private banked: number) {}

  get seconds(): number {
    return Math.min(Math.round(this.elapsed()), LONGEST_SECONDS);
  }

  run(running: boolean): void {
    this.set(this.elapsed(), running);
  }

  set(seconds: number, running = this.since !== null): void {
    this.banked = seconds;
    this.since = running ? performance.now() : null;
  }

  private elapsed(): number {
    return this.banked + (this.since === null ? 0 : (performance.now() - this.since) / 1000);
  }
}

/** "2:05" */
export function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
