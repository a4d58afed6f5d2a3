import type { SeatInfo, State } from "../generated/api";
import { monograms, shortNames } from "../shared/shortNames";
import type { Offer, Player, Table } from "../table/module";
import { eventsOf } from "./live/snapshot";

/** `online` is unknown in a replay, and until the server has said. */
export function playersOf(seats: readonly SeatInfo[], online?: readonly number[]): Player[] {
  const names = seats.map(({ label }) => label);
  const [short, letters] = [shortNames(names), monograms(names)];
  return seats.map((seat, place) => {
    const bot = seat.bot !== null || seat.stand_in || seat.left;
    const notes = [
      seat.left && (seat.removed ? "removed" : "left"),
      seat.stand_in && "bot stands in",
      seat.away && "away",
      !bot && !seat.program && online?.includes(place) === false && "offline",
    ];
    return {
      name: seat.label,
      short: short[place] ?? seat.label,
      monogram: letters[place] ?? "",
      bot,
      program: seat.program && !seat.left,
      left: seat.left,
      coached: seat.coached,
      note: notes.find(Boolean) || null,
    };
  });
}

/** A State as a game's components take it: read-only, but for what `changes` say. */
export function tableOf(state: State, changes: Partial<Table> = {}): Table {
  const offers: readonly Offer[] = changes.offers ?? [];
  return {
    code: state.code,
    seat: state.seat,
    you: state.seat,
    players: playersOf(state.seats),
    view: state.view,
    events: eventsOf(state),
    seq: state.seq,
    freshAfter: state.seq,
    over: state.status === "over",
    winners: state.winners,
    options: state.options,
    readOnly: true,
    replay: false,
    promptId: null,
    endsAt: null,
    offers,
    busy: false,
    bots: null,
    name: (seat) => state.seats[seat]?.label ?? "",
    offer: <O>(type: string) => offers.find((offer) => offer.type === type) as O | undefined,
    act: async () => false,
    preview: async () => ({ ok: false, message: "You are only watching." }),
    ...changes,
  };
}
