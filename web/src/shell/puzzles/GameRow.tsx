import type { ComponentChildren } from "preact";
import { findGame } from "../catalogue";
import { Grade } from "./Grade";

interface GameRowProps {
  game: string;
  note: string;
  grade: number;
  /** The row's button, given the game's title. */
  children(title: string): ComponentChildren;
}

/** An item of a `puzzle-rows` list. */
export function GameRow({ game: id, note, grade, children }: GameRowProps) {
  const game = findGame(id);
  if (!game?.loadPuzzle) return null;
  return (
    <li>
      <game.icon />
      <p>
        <b>{game.title}</b>
        <small>
          {note} <Grade grade={grade} />
        </small>
      </p>
      {children(game.title)}
    </li>
  );
}
