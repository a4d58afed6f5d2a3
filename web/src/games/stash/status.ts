import { isDraw } from "./draw";
import type { Stash } from "./table";

/** The action that carries the turn forward. Any other on offer is an alternative to it. */
export function nextStep(table: Stash): string | undefined {
  return ["show", "roll", "move", "ask", "end"].find((type) => table.offer(type));
}

/** The game stands still until this player lets the bots go on. */
export function botsAreHeld(table: Stash): boolean {
  return table.bots?.held === true && table.promptId === null;
}

export function status(table: Stash): string {
  const { view, you } = table;
  if (table.events.at(-1)?.type === "revealed") {
    return isDraw(table) ? "The game is a draw." : "The case is closed.";
  }
  const barred = view.location !== null && view.location === view.barred_location;
  switch (nextStep(table)) {
    case "show":
      return "You are asked: show a card.";
    case "roll":
      if (barred) return "Your turn: you must move to another room to ask.";
      if (table.offer("passage")) return "Your turn: roll, take the passage, or ask here.";
      return table.offer("ask") ? "Your turn: roll, or stay and ask." : "Your turn: roll the dice.";
    case "move": {
      const roll = view.dice ? view.dice[0] + view.dice[1] : 0;
      return Object.values(view.routes ?? {}).some(({ arrives }) => arrives)
        ? `You rolled ${roll}: pick a room.`
        : `You rolled ${roll}, too few for any room. Pick one to head for.`;
    }
    case "ask":
      return view.board
        ? "Your turn: ask a question."
        : "Your turn: tap three rows to ask who, how and where.";
    case "end":
      if (barred) return "Keep moving is on: you cannot ask where you began.";
      return table.offer("accuse") ? "End your turn, or accuse." : "No steps left: end your turn.";
  }
  const out = you !== null && view.out.includes(you) ? "You are out. " : "";
  const name = (other: number) => table.players[other]?.short ?? "";
  if (table.bots?.skipping) return "The bots are finishing the game.";
  if (botsAreHeld(table)) return `${out}The bots wait until you tap Go on.`;
  // A replay offers no moves, not even on your own turn.
  const waiting = view.question?.waiting ?? [];
  if (you !== null && waiting.includes(you)) return `${out}You are choosing a card.`;
  if (waiting.length > 1) return `${out}${waiting.length} players are each choosing a card.`;
  if (view.question) return `${out}${name(view.question.answering)} is choosing a card.`;
  return view.turn === you ? "Your turn." : `${out}${name(view.turn)}’s turn.`;
}
