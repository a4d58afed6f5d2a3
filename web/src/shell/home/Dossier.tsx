import Book from "~icons/lucide/book-open";
import type { Game } from "../catalogue";
import { BotsButton, InviteButton, LearnButton, QuickPlayButton } from "./starts";
import "./dossier.css";

/** A game on the home page, drawn as a case file. */
export function Dossier({ game, number }: { game: Game; number: number }) {
  const sizes = [...new Set([game.seats[0], game.seats.at(-1)])].join(" to ");
  return (
    <article class="dossier paper" data-game={game.id} aria-labelledby={`game-${game.id}`}>
      <p class="dossier-tab" aria-hidden="true">
        Case no. {number}
      </p>
      <div class="dossier-photo">
        <game.icon />
      </div>
      <div class="dossier-title">
        <h2 id={`game-${game.id}`}>{game.title}</h2>
        <p class="soft small">
          {sizes} players · {game.length}
        </p>
      </div>
      <p class="dossier-blurb">{game.blurb}</p>
      <div class="dossier-starts">
        <BotsButton game={game} />
        <LearnButton game={game} />
        <InviteButton game={game} />
        <QuickPlayButton game={game} />
      </div>
      <a class="dossier-rules" href={`/rules/${game.id}`}>
        <Book /> Rules<span class="sr-only"> of {game.title}</span>
      </a>
    </article>
  );
}
