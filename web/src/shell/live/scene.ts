import type { GameModule } from "../../table/module";
import type { Game } from "../catalogue";
import type { Live } from "./live";
import type { Position } from "./position";

/** What every part of a table's page is drawn from. */
export interface Scene {
  live: Live;
  position: Position;
  game: Game;
  module: GameModule;
}
