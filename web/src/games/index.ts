import type { GameCard } from "../table/module";
import { card as secrets } from "./secrets/card";

export const cards: GameCard[] = [secrets];
