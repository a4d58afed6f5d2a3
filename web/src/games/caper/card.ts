import Mask from "~icons/game-icons/domino-mask";
import type { GameCard } from "../../table/module";

export const card: GameCard = {
  id: "caper",
  icon: Mask,
  blurb: "The Thief steals a secret word, letter by letter. The Detective hunts them both.",
  length: "10 to 30 minutes",
  load: () => import("./module"),
  loadPuzzle: () => import("./puzzle/module"),
};
