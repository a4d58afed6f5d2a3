import Spy from "~icons/game-icons/spy";
import type { GameCard } from "../../table/module";

export const card: GameCard = {
  id: "secrets",
  icon: Spy,
  blurb: "Crooked detectives expose each other’s cards, and every question gives one away.",
  length: "10 to 20 minutes",
  load: () => import("./module"),
  loadPuzzle: () => import("./puzzle/module"),
};
