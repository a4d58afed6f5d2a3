import { type Caper, DETECTIVE, THIEF, who } from "./table";

export function status(table: Caper): string {
  const { view } = table;
  const [thief, detective] = [table.name(THIEF), table.name(DETECTIVE)];
  const mine = table.promptId !== null;
  switch (view.step) {
    case "plan":
      return mine ? "You are the Thief. Pick your Caper." : `${thief} is picking a Caper.`;
    case "steal":
      return mine ? "Pick a card, and a letter to steal." : `${thief} is stealing a letter.`;
    case "question":
      if (!mine) return `${detective} is on the trail.`;
      return view.questions_used
        ? "Ask again, or tap a card to search it."
        : "Your turn. Ask about the robbed word.";
    case "answer":
      return mine ? "Answer the Detective truthfully." : `${thief} is answering.`;
    case "search":
      return mine ? "Tap a card to search it." : `${detective} is choosing where to search.`;
    case "interrogation":
      if (!mine) return `Caught! ${detective} may guess the Caper.`;
      return view.topic === "caper"
        ? "A catch! Ask about the Caper, then guess."
        : "Interrogation: guess the Caper.";
    case "last_interrogation":
      return mine ? "Two guesses left. Name the Caper." : `${detective} has two guesses left.`;
    case "last_guess":
      return mine ? "Your last guess. Name the Caper." : `${detective} has one last guess.`;
    case "over":
      return `${who(table, table.winners[0] ?? THIEF)} won. The Caper was ${view.caper?.toUpperCase()}.`;
  }
}
