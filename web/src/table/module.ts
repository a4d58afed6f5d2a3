/** What a game gives the shell, and what the shell gives a game. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Icon } from "../ui/icon";
import type { PuzzleModule } from "./puzzle";

export type Action = { type: string } & Record<string, unknown>;
/** The allowed values of each field. A `null` field is free. */
export type Offer = { type: string } & Record<string, unknown>;
export type Numbered<E> = E & { seq: number };
export type Reading<T> =
  | { ok: true; value: T }
  /** `passing`: it was lost to the network, not refused, and may be asked again.
   * `suggestions`: what could be typed instead. */
  | { ok: false; message: string; passing?: boolean; suggestions?: string[] };

export interface Player {
  /** Made distinct where two people at the table have the same or look-alike names. */
  name: string;
  /** At most ten characters, and different from every other at the table. */
  short: string;
  /** The one or two characters on the player's badge, which no other badge has. */
  monogram: string;
  /** A bot is playing the seat, as its owner or as a stand-in. */
  bot: boolean;
  /** Somebody's own bot is playing the seat, from their machine. */
  program: boolean;
  /** They have gone for good, and a bot plays on under their name. */
  left: boolean;
  /** They have asked the coach for a hint, outside a tutorial. */
  coached: boolean;
  /** A word on the seat's state, such as "away". */
  note: string | null;
}

/** What someone who plays alone against bots can ask of them. */
export interface BotControls {
  /** They stop after whatever is worth a note. */
  waits: boolean;
  /** They have stopped, until `goOn` or this player's next move. */
  held: boolean;
  /** They are playing the game to its end at once. */
  skipping: boolean;
  setWaits(on: boolean): Promise<void>;
  goOn(): Promise<void>;
  /** Only for a player who is out. */
  skipToResult(): Promise<void>;
}

/** One moment of a game as one viewer sees it: live, or in a replay. `V` is the view, `E` an event. */
export interface Table<V = unknown, E = unknown> {
  code: string;
  /** `null` for a spectator, and in a replay with everything revealed. */
  seat: number | null;
  /** The seat to call "you". It is `seat`, but `null` in a replay of someone else's seat. */
  you: number | null;
  players: readonly Player[];
  view: V;
  /** Every event up to `seq`. */
  events: readonly Numbered<E>[];
  seq: number;
  /** Events after this one arrived just now, and may be animated. */
  freshAfter: number;
  over: boolean;
  winners: readonly number[];
  options: Record<string, unknown>;
  /** A spectator or a replay: nothing is offered and no notes are kept. */
  readOnly: boolean;
  replay: boolean;
  /** Changes with each decision. Key a draft or a dialog by it, and the clock overtakes them. */
  promptId: string | null;
  /** When this seat's time runs out, for `Countdown`. */
  endsAt: number | null;
  offers: readonly Offer[];
  /** An action is on its way to the server. */
  busy: boolean;
  /** `null` unless this player is the only person in a running game. */
  bots: BotControls | null;
  name(seat: number): string;
  /** The first offer of this type. */
  offer<O = Offer>(type: string): O | undefined;
  /** Whether it was accepted. A refusal goes to `onRefusal`, or else into a toast. */
  act(action: Action, onRefusal?: (message: string) => void): Promise<boolean>;
  preview<T>(action: Action): Promise<Reading<T>>;
}

export interface LogLine {
  text: string;
  /** Drawn in the log in place of `text`, where parts of the line can be tapped. */
  content?: ComponentChildren;
  icon?: Icon;
  /** `turn` starts a new group of lines, `key` stands out, `minor` recedes. */
  weight?: "turn" | "key" | "minor";
}

/** Something that must be seen to happen. It stays on the main panel until it has been. */
export interface Moment {
  title: string;
  /** Whole sentences. */
  text?: string;
  icon?: Icon;
  /** For this viewer. */
  tone?: "good" | "bad";
  /** Under the text: the card that was caught, say. */
  picture?: ComponentChildren;
}

export interface ReviewProps<V, E, R> {
  /** The finished game with everything revealed. */
  table: Table<V, E>;
  /** Whose review this is. */
  seat: number;
  /** The reader played that seat, and so may be called "you". */
  own: boolean;
  review: R;
}

export interface StandingOrderProps<O> {
  order: O;
  onChange(order: O): void;
}

export interface GameModule<V = unknown, E = unknown, R = unknown> {
  /** Renders a `TableLayout`. */
  Table: ComponentType<{ table: Table<V, E> }>;
  /** One line: whose turn it is, and what you can do. */
  status(table: Table<V, E>): string;
  /** For the log and for screen readers. `null` leaves the event out. */
  line(event: Numbered<E>, table: Table<V, E>): LogLine | string | null;
  /** `null` for most events. The shell has its own for a time-out, if the game gives none. */
  moment?(event: Numbered<E>, table: Table<V, E>): Moment | null;
  /** How a finished game ended. The end screen waits until a tab that followed it has seen this. */
  finale?(table: Table<V, E>): Moment | null;
  /** The seat's piece, which then stands on its badge in place of the monogram. */
  seatIcon?(seat: number, options: Table["options"]): Icon | undefined;
  /** The seat can no longer win. Its badge and name are struck through everywhere. */
  isOut?(seat: number, table: Table<V, E>): boolean;
  /** The game draws the players itself, with `PlayerName`, so the frame leaves out its strip. */
  drawsPlayers?: boolean;
  /** Edits how the game replies for a player of a slow game. */
  // biome-ignore lint/suspicious/noExplicitAny: the shell passes a game's own order straight through
  StandingOrder?: ComponentType<StandingOrderProps<any>>;
  /** The end screen's middle, under the winners' names. Headings start at h2. */
  Ending: ComponentType<{ table: Table<V, E> }>;
  /** Headings start at h2, here and in the guide and the review. */
  Rules: ComponentType<RulesProps>;
  guide?: { title: string; Page: ComponentType };
  /** The details, under the accuracy and the moments that the shell shows for every game. */
  Review?: ComponentType<ReviewProps<V, E, R>>;
}

/** The part of a game that is in the first load. Its title and sizes come from the server. */
export interface GameCard {
  id: string;
  icon: Icon;
  /** One sentence. */
  blurb: string;
  /** Such as "15 to 25 minutes". */
  length: string;
  /** A short form of the game, which one tap deals from the top of the home page. */
  shortGame?: { title: string; blurb: string; options: Record<string, unknown> };
  // biome-ignore lint/suspicious/noExplicitAny: the shell passes a game's own types straight through
  load(): Promise<{ default: GameModule<any, any, any> }>;
  // biome-ignore lint/suspicious/noExplicitAny: as for `load`
  loadPuzzle?(): Promise<{ default: PuzzleModule<any, any, any> }>;
}

export interface RulesProps {
  /** Those of the table at which the rules are read, if any. */
  options?: Record<string, unknown>;
}
