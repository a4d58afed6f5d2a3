/** One tab's connection to one table. */

import { signal } from "@preact/signals";
import type {
  ChatFrame,
  ChatLine,
  ErrorBody,
  HelloFrame,
  NotesFrame,
  PongFrame,
  PresenceFrame,
  Progress,
  State,
} from "../../generated/api";
import { ApiError, type Method, request, tablePath } from "../../shared/api";
import type { Action } from "../../table/module";
import { reloadIfUpgraded } from "../upgrade";
import { SyncedNotes } from "./notes";
import { advance, type Snapshot } from "./snapshot";
import { ReconnectingSocket } from "./socket";

type SideFrame = HelloFrame | PresenceFrame | ChatFrame | NotesFrame | PongFrame;
type Frame = State | Progress | ErrorBody | SideFrame;

const RESEND_MS = 1000;
const ACK_MS = 8000;
const CHAT_KEPT = 200;

export class TableConnection {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly offline = signal(false);
  /** Why the server will not show this table. */
  readonly refusal = signal<string | null>(null);
  /** What the socket last refused, which may pass. */
  readonly lastError = signal("");
  readonly presence = signal<PresenceFrame | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  /** The prompt that this tab has answered, or is answering. */
  readonly answered = signal<string | null>(null);
  readonly notes: SyncedNotes;

  private readonly socket: ReconnectingSocket;
  /** The `after` of this socket, until its first State arrives. */
  private resumedAt: number | null = null;
  /** The last State from the socket, which a Progress brings up to date. */
  private lastState: State | null = null;
  private startOver = false;
  private closed = false;

  constructor(readonly code: string) {
    this.notes = new SyncedNotes(code);
    this.socket = new ReconnectingSocket({
      address: () => {
        this.resumedAt = this.startOver ? 0 : (this.snapshot.peek()?.state.seq ?? 0);
        // With `arrive=0`, looking at a rematch is not agreeing to play it.
        const path = tablePath(code, `/live?after=${this.resumedAt}&brief=1&company=1&arrive=0`);
        return location.origin.replace("http", "ws") + path;
      },
      received: (frame) => this.receive(frame as Frame),
      dropped: (forGood) => {
        if (forGood) this.refusal.value = this.lastError.peek();
        else this.offline.value = true;
      },
    });
  }

  /** Also after a sleep, when the clocks are stale, and after the player's identity changes. */
  connect(): void {
    if (!this.closed) this.socket.open();
  }

  /** Until the next `connect`. */
  rest(): void {
    this.socket.close();
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  call<T = State>(method: Method, rest: string, body?: unknown): Promise<T> {
    return request<T>(method, tablePath(this.code, rest), body);
  }

  /**
   * Sends an action until the server answers: it takes a repeat as the same action.
   * False if the prompt was already answered, or has passed. A refusal is thrown.
   */
  async act(prompt: string, action: Action): Promise<boolean> {
    if (this.answered.peek() === prompt) return false;
    this.answered.value = prompt;
    const path = tablePath(this.code, "/actions");
    const open = () => !this.closed && this.snapshot.peek()?.state.prompt?.id === prompt;
    while (open()) {
      try {
        this.takeIfAhead(await request<State>("POST", path, { prompt, action }, ACK_MS));
        return true;
      } catch (error) {
        if (!(error instanceof ApiError && error.passing)) {
          if (this.answered.peek() === prompt) this.answered.value = null;
          throw error;
        }
        await new Promise((resend) => setTimeout(resend, RESEND_MS));
      }
    }
    return false;
  }

  /** An HTTP answer counts only where it is ahead of the socket, which is the one ordered source. */
  private takeIfAhead(state: State): void {
    const last = this.snapshot.peek();
    if (last && state.seq > last.state.seq) {
      this.snapshot.value = advance(last, state, performance.now()) ?? last;
    }
  }

  private receive(frame: Frame): void {
    if ("error" in frame) this.lastError.value = frame.error.message;
    else if (!("type" in frame)) this.takeState(frame);
    else if (frame.type === "hello") reloadIfUpgraded(frame.build);
    else if (frame.type === "presence") this.presence.value = frame;
    else if (frame.type === "notes") this.notes.heard(frame);
    else if (frame.type === "chat") this.addChat(frame.lines);
  }

  private takeState(frame: State | Progress): void {
    const state = { ...this.lastState, ...frame } as State;
    this.lastState = state;
    const last = this.startOver ? null : this.snapshot.peek();
    const resumedAt = this.resumedAt;
    this.resumedAt = null;
    this.offline.value = false;
    // Behind us since an HTTP answer overtook it; behind `after` only if a backup was restored.
    if (last && state.seq < last.state.seq && state.seq >= (resumedAt ?? 0)) return;
    const next = advance(last, state, performance.now());
    this.startOver = !next;
    if (!next) {
      this.connect();
      return;
    }
    this.snapshot.value = next;
    const playing = state.seat !== null && state.status !== "waiting";
    if (playing && (resumedAt !== null || last?.state.status === "waiting")) this.notes.refresh();
  }

  private addChat(lines: ChatLine[]): void {
    const all = new Map([...this.chat.peek(), ...lines].map((line) => [line.id, line]));
    this.chat.value = [...all.values()].slice(-CHAT_KEPT);
  }
}
