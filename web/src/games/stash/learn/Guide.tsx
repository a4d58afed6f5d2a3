/** Advice that won more games in the arena. docs/stash.md has the figures. */

import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import Cross from "~icons/lucide/x";
import { StashCard } from "../Cards";
import "./learn.css";

interface ExampleProps {
  good?: boolean;
  /** Each card, with what your notes say about it. */
  cards: Record<string, string>;
  children: ComponentChildren;
}

function Example({ good, cards, children }: ExampleProps) {
  return (
    <figure class="stash-example">
      <ul class="plain-list">
        {Object.entries(cards).map(([card, note]) => (
          <li key={card}>
            <StashCard card={card} />
            <small>{note}</small>
          </li>
        ))}
      </ul>
      <figcaption>
        <b class={good ? "stash-good" : "stash-bad"}>
          {good ? <Check /> : <Cross />} {good ? "Do this." : "Not this."}
        </b>{" "}
        {children}
      </figcaption>
    </figure>
  );
}

export function Guide() {
  return (
    <>
      <p>
        A game gives you only a handful of questions, so the first few matter. We tried out habits
        in thousands of games against bots that count, bluff, gamble and read your questions, and
        kept the ones that won more. The coach asks its questions by the same habits, and says so
        where a position is an exception.
      </p>

      <h2>Ask about what you don’t know</h2>
      <p>
        This matters most. If you name a card that you have already seen in someone’s hand, they can
        simply show it again, and your turn is gone. Keep your notes up to date, or switch the
        assistant on: the cards that you have placed are then crossed out when you ask.
      </p>
      <div class="stash-examples">
        <Example good cards={{ vivian: "Unknown", dynamite: "Unknown", library: "Unknown" }}>
          Any answer is news.
        </Example>
        <Example cards={{ vivian: "Unknown", laptop: "Ben has it", library: "Unknown" }}>
          Ben shows you the laptop again.
        </Example>
      </div>

      <h2>Keep a solved card to yourself</h2>
      <p>
        Once you know who took it, name a crew member from your own hand, if you have one. Nobody
        can show that card either, so every answer still has to be about the rest. If you keep
        naming the culprit, the others will notice. The same goes for the method.
      </p>
      <div class="stash-examples">
        <Example good cards={{ theo: "Your own", blowtorch: "Unknown", gallery: "Unknown" }}>
          You know that it was Rosa, and nobody else needs to.
        </Example>
        <Example cards={{ rosa: "Solved", blowtorch: "Unknown", gallery: "Unknown" }}>
          It tells you no more, and points at Rosa.
        </Example>
      </div>

      <h2>Bluff with one card, not two</h2>
      <p>
        Naming a card from your hand tests fewer cards, but it gives less away. Bots that named one
        won about as often as honest ones, so bluff if you enjoy it. Those that kept naming two won
        fewer games on the board. In a quick case, even two did no harm that we could measure.
      </p>
      <div class="stash-examples">
        <Example cards={{ theo: "Your own", laptop: "Your own", gallery: "Unknown" }}>
          A whole turn for one room, with who and how still open.
        </Example>
      </div>

      <h2>Don’t wait too long to accuse</h2>
      <p>
        Once one crew member, one method and one room are left, accuse: another question can tell
        you nothing. If your question leaves two answers and the others play well, a guess wins a
        little more often than waiting a round. A wrong one puts you out, so the coach leaves that
        choice to you.
      </p>

      <h2>What matters less</h2>
      <p>
        Taking the secret passages, spending a turn in a corridor to reach a room in doubt, and
        which card you show all made too little difference to measure.
      </p>
    </>
  );
}
