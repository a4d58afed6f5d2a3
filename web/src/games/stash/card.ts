import Strongbox from "~icons/game-icons/strongbox";
import type { GameCard } from "../../table/module";

export const card: GameCard = {
  id: "stash",
  icon: Strongbox,
  blurb: "One of the crew took the loot. Work out who, how, and where it is hidden.",
  length: "15 to 25 minutes",
  shortGame: {
    title: "Quick case",
    blurb: "Play The Stash against bots, in about 5 minutes",
    options: { board: false },
  },
  load: () => import("./module"),
  loadPuzzle: () => import("./puzzle/module"),
};
