import { Ours } from "../../ui/Prose";
import { Guess } from "./Tiles";

export function Rules() {
  return (
    <>
      <h2>In short</h2>
      <p>
        The Thief thinks of a five-letter word, the Caper, and steals its letters from a grid of
        nine words, one letter a round. The Detective asks questions to find out which card is being
        robbed. Each catch earns a guess at the Caper. Name it, and the Detective wins; keep it
        hidden to the end, and the Thief does.{" "}
        <Ours>The host chooses sides, and a rematch swaps them.</Ours>
      </p>

      <h2>The Caper</h2>
      <p>
        Exactly one of its letters, the Secret Letter, is on none of the nine cards. The other four
        must be there for the taking, on four different cards.{" "}
        <Ours>A letter that the Caper needs twice has to come from two cards.</Ours>
      </p>
      <p>
        <Ours>
          The Caper must be in the game’s dictionary, and every grid leaves room for at least 300
          everyday ones.
        </Ours>
      </p>

      <h2>Each of the four rounds</h2>
      <h3>1. The Thief steals</h3>
      <p>
        In secret, the Thief takes any letter that is still needed from a card that has not been
        robbed before. <Ours>A theft that would make the rest impossible is not offered.</Ours> One
        Thief Card goes along, face down:
      </p>
      <ul>
        <li>
          the <b>Safecracker</b> steals consonants;
        </li>
        <li>
          the <b>Driver</b> steals vowels, <Ours>which are A, E, I, O and U, never Y;</Ours>
        </li>
        <li>
          the <b>Mastermind</b> steals either.
        </li>
      </ul>
      <p>
        Robbing the card under the red meeple is an instant catch, and the Detective goes straight
        to an Interrogation.{" "}
        <Ours>
          That one is never Enhanced. The meeple begins off the grid, and stays where it last
          searched.
        </Ours>
      </p>
      <h3>2. The Detective asks</h3>
      <p>
        One yes-or-no question about the word being robbed, and a second if you want it. Ask about
        the word, never about where its card lies.
      </p>
      <h3>3. The Detective searches</h3>
      <p>
        Put the red meeple on a card. If the Thief is there, it is a catch. If the card was robbed
        in an earlier round, it is a Clue, and a blue Officer marks it. Anything else is a miss.
      </p>
      <p>
        At any time you may rule a card out with an Investigate token, or post an Officer of your
        own: in Notes, tap the card once or twice.{" "}
        <Ours>Nobody checks these notes, and the tokens are cleared every round.</Ours>
      </p>

      <h2>A catch</h2>
      <p>
        The Thief Card is turned over, but the letter stays secret <Ours>and stays stolen</Ours>. A
        Mastermind that has been seen is out of the game; every other Thief Card can be played
        again.
      </p>
      <p>
        Then comes an Interrogation: the Detective has two minutes to guess a five-letter word.{" "}
        <Ours>
          It must be in the dictionary. A refused word costs only time, and if time runs out the
          guess is lost.
        </Ours>{" "}
        A letter in its right place gets an X, and one that belongs elsewhere in the Caper gets an
        O.{" "}
        <Ours>
          The X marks are handed out first. After that, from the left, each spare letter of the
          Caper earns one O.
        </Ours>
      </p>
      <figure>
        <Guess word="bobby" marks="O-X-X" />
        <figcaption>
          The Caper is ABBEY. It has two B’s, so the third B of BOBBY gets nothing.
        </figcaption>
      </figure>
      <p>
        Catch the Thief after just one question, and the Interrogation is Enhanced: you also get a
        yes-or-no question about the Caper itself.{" "}
        <Ours>It comes before the guess, within the same two minutes, and you may skip it.</Ours>
      </p>

      <h2>Winning</h2>
      <p>
        The Detective wins the moment a guess is right. After round four{" "}
        <Ours>and any catch in it</Ours>, there is a last Interrogation and then one more guess. If
        both are wrong, the Thief wins.
      </p>

      <h2>Asking questions</h2>
      <p>
        <Ours>All of this section is our own.</Ours> Type in plain English, or tap a question
        together in the kit. The game understands questions about:
      </p>
      <ul>
        <li>
          letters: “Is there an M in it?”, “Does it have an E or an A?”, “Any double letters?”
        </li>
        <li>
          places: “Does it start with a vowel?”, “Is the third letter R?”, “Does it end in ER?”
        </li>
        <li>counts: “More than six letters?”, “Does it have exactly two vowels?”</li>
        <li>the whole word: “Is it PIANO or CASTLE?”, “Does it come before LEMON?”</li>
        <li>meaning: “Is it an animal?”, “Can you eat it?”, “Is it bigger than a person?”</li>
        <li>sound and form: “Two syllables?”, “Does it rhyme with CAT?”, “Is it a verb?”</li>
      </ul>
      <p>
        You see how the game reads a question before you send it, and which cards count as yes. That
        split is the answer, so a borderline card is never a surprise. A card means its everyday
        sense. Cards that the answers rule out turn dark.
      </p>
      <p>
        About the Caper, the game answers questions on spelling itself. Those on meaning, sound and
        form always go to the Thief, so that who answers gives nothing away. Where the game is sure,
        the Thief can only give its answer. For a rare word, or one with several senses, the Thief
        decides.
      </p>
      <p>
        Anything else, such as “Would it fit in my bag?”, goes to the Thief, who says yes or no, or
        sends it back as unfair. The end screen shows those answers beside the true words. After two
        are sent back, your next question must be one that the game understands. With a bot Thief,
        and at public tables, every question must be. A question that gets no answer is not used up.
      </p>

      <h2>Clocks</h2>
      <p>
        <Ours>All of this section is our own.</Ours> The host of a private table can switch the
        Interrogation clock off, and the tutorial has none. Every other decision follows the table’s
        timer, if it has one, with three times as long to pick the Caper. The Detective’s clock
        stops while the Thief answers. A Thief who runs out of time makes a random move, or sends
        the question back. A Detective loses that question, search or guess. In a slow game every
        decision has 1, 2, 3 or 7 days, the Interrogation too.
      </p>
    </>
  );
}
