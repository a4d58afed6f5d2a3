import type { GameCard } from "../table/module";
import { card as caper } from "./caper/card";
import { card as secrets } from "./secrets/card";
import { card as stash } from "./stash/card";

export const cards: GameCard[] = [stash, caper, secrets];
