import type { Stash } from "./table";

/** The action that carries the turn forward. Any other on offer is an alternative to it. */
export function nextStep(table: Stash): string | undefined {
  return ["show", "roll", "move", "ask", "end"].find((type) => table.offer(type));
}

export function status(table: Stash): string {
  const { view, seat } = table;
  if (table.events.at(-1)?.type === "revealed") return "The case is closed.";
  switch (nextStep(table)) {
    case "show":
      return "You are asked: show a card.";
    case "roll":
      if (table.offer("passage")) return "Your turn: roll, or take the passage.";
      return table.offer("ask") ? "Your turn: roll, or stay and ask." : "Your turn: roll the dice.";
    case "move":
      return `You rolled ${view.dice ? view.dice[0] + view.dice[1] : ""}: pick a room.`;
    case "ask":
      return "Your turn: ask a question.";
    case "end":
      return view.location ? "End your turn, or accuse." : "No steps left: end your turn.";
  }
  const out = seat !== null && view.out.includes(seat) ? "You are out. " : "";
  if (view.question) return `${out}${table.name(view.question.answering)} is choosing a card.`;
  return `${out}${table.name(view.turn)}’s turn.`;
}
