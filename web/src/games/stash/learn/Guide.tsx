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
          {good ? <Check /> : <Cross />} {good ? "Better." : "Worse."}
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
        A game gives you only a handful of questions, so the first few matter. We tried each habit
        below on thousands of games between bots, and kept the ones that won more of them.
      </p>

      <h2>Ask about what you don’t know</h2>
      <p>
        Nothing else comes close to this. If you name a card that you have already seen in someone’s
        hand, they can simply show it again, and your turn is gone. Keep your notes up to date, or
        switch the assistant on: the cards that you have placed are then crossed out when you ask.
      </p>
      <div class="stash-examples">
        <Example good cards={{ vivian: "Unknown", dynamite: "Unknown", library: "Unknown" }}>
          Any answer is news.
        </Example>
        <Example cards={{ vivian: "Unknown", laptop: "Ben has it", library: "Unknown" }}>
          Ben shows you the laptop again.
        </Example>
      </div>

      <h2>Save your own cards for later</h2>
      <p>
        Naming a card from your hand feels cunning, but early on it tests two cards where you could
        have tested three. Bots that did it from the start won fewer games. Its time comes once you
        have solved a kind: when you know who took it, name a crew member whom nobody can show, and
        every answer has to be about the rest.
      </p>
      <div class="stash-examples">
        <Example cards={{ theo: "Your own", blowtorch: "Unknown", gallery: "Unknown" }}>
          On your first turn, with the crew still wide open.
        </Example>
        <Example good cards={{ rosa: "Solved", blowtorch: "Unknown", gallery: "Unknown" }}>
          Later, when you know that it was Rosa.
        </Example>
      </div>
    </>
  );
}
