import type { GameCard } from "../table/module";

export const cards: GameCard[] = [];
