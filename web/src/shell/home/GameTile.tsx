import Book from "~icons/lucide/book-open";
import Trophy from "~icons/lucide/trophy";
import type { Game } from "../catalogue";
import { BotsButton, InviteButton, LearnButton, QuickPlayButton } from "./StartButtons";
import "./game-tile.css";

/** A game on the home page, drawn as a case file. */
export function GameTile({ game, number }: { game: Game; number: number }) {
  const sizes = [...new Set([game.seats[0], game.seats.at(-1)])].join(" to ");
  return (
    <article class="game-tile paper" data-game={game.id} aria-labelledby={`game-${game.id}`}>
      <p class="game-tile-tab" aria-hidden="true">
        Case no. {number}
      </p>
      <div class="game-tile-photo">
        <game.icon />
      </div>
      <div class="game-tile-title">
        <h2 id={`game-${game.id}`}>{game.title}</h2>
        <p class="soft small">
          {sizes} players · {game.length}
        </p>
      </div>
      <p class="game-tile-blurb">{game.blurb}</p>
      <div class="game-tile-starts">
        <BotsButton game={game} />
        <LearnButton game={game} />
        <InviteButton game={game} />
        <QuickPlayButton game={game} />
      </div>
      <div class="game-tile-links">
        <a href={`/rules/${game.id}`}>
          <Book /> Rules<span class="sr-only"> of {game.title}</span>
        </a>
        <a href={`/leaderboard/${game.id}`}>
          <Trophy /> Leaderboard<span class="sr-only"> of {game.title}</span>
        </a>
      </div>
    </article>
  );
}
