import Envelope from "~icons/game-icons/envelope";
import Locker from "~icons/lucide/lock";
import { Ours } from "../../ui/Prose";
import { faceOf, TIMES } from "./deck";

/** The powers that the published game describes. Their Times and names are ours too. */
const PUBLISHED = [1, 2, 5];

export function Rules() {
  return (
    <>
      <p>
        Two to four crooked detectives each hide five cards. Find out what the others are hiding and
        name it, while your own best card stays in the dark. The catch: to ask a question you have
        to use a card, and then everyone knows that you have it.
      </p>

      <h2>Before the first turn</h2>
      <p>
        You have the same eight cards as everyone else, timed from 1 a.m. to 8 a.m. A card’s Time is
        also its points. All at once, each of you keeps five in secret: three go face down in your{" "}
        <b>Front Line</b> (A, B and C), and two in your <b>Back Office</b> (D and E).
      </p>
      <p>
        A pool of <b>Evidence</b> <Envelope /> lies in the middle.{" "}
        <Ours>It holds eight pieces for each player, and you start with none.</Ours> With three or
        four players, the <b>Chief’s Badge</b> lies beside it. Partners win together.{" "}
        <Ours>
          Only a table of four has partners: they sit opposite, and see each other’s cards as soon
          as everyone has chosen. The first player is drawn by lot.
        </Ours>
      </p>

      <h2>On your turn</h2>
      <p>Do one or two of these, or none. You may not do the same thing twice.</p>
      <ul>
        <li>
          <b>Collect</b> a piece of Evidence from the pool.
        </li>
        <li>
          <b>Use</b> a face-down card in your Front Line: tap it. The table hears which card it is,
          but never where it lies, and you keep it. You may use two different cards.
        </li>
        <li>
          <b>Accuse</b>: pick an opponent’s card, and name its Time.
        </li>
      </ul>
      <p>Or give up the whole turn for one of these.</p>
      <ul>
        <li>
          <b>Cover your tracks.</b> Lift three of your cards, and put them back face down in any
          order. Opponents see which slots you emptied and filled, and nothing more.{" "}
          <Ours>With fewer than three, lift them all. You may also lay them in empty slots.</Ours>
        </li>
        <li>
          <b>Claim the Badge</b> from the player who holds it.
        </li>
        <li>
          <b>Use the Badge</b>, if you hold it, in place of any card.{" "}
          <Ours>You keep it afterwards. It cannot stand in for the Red Herring.</Ours>
        </li>
      </ul>

      <h2>Accusing</h2>
      <p>
        Each accusation puts one of your Evidence at stake.{" "}
        <Ours>
          It must be a loose piece, not one from your Locker. You may accuse a face-up card, but
          only after its owner has had a turn in which to cover it.
        </Ours>
      </p>
      <ul>
        <li>
          <b>If you are right</b>, the card is out of the game and your stake goes into your{" "}
          <b>Evidence Locker</b> <Locker />. At a table of three or four, the card’s owner gets the
          Badge.
        </li>
        <li>
          <b>If you are wrong</b>, the owner keeps your stake. If you pointed at their Red Herring,
          they draw a second piece from the pool, <Ours>and turn the card up to prove it.</Ours>
        </li>
      </ul>
      <p>
        <Ours>Losing all five cards does not put you out.</Ours>
      </p>

      <h2>The cards</h2>
      <p>
        Early cards dig up the most; late cards score the most.{" "}
        <Ours>
          The game itself answers every question, honestly and for all to hear. Fingerprints are on
          the 2, 3, 5 and 8. The cards’ names, and which power has which Time, are our choice.
        </Ours>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Card</th>
            <th scope="col">Power</th>
          </tr>
        </thead>
        <tbody>
          {TIMES.map((time) => {
            const { name, icon: Icon, power } = faceOf(time);
            return (
              <tr key={time}>
                <th scope="row">
                  <Icon /> {time}&nbsp;a.m.
                  <br />
                  {name}
                </th>
                <td>{PUBLISHED.includes(time) ? power : <Ours>{power}</Ours>}</td>
              </tr>
            );
          })}
        </tbody>
      </table>

      <h2>Who wins</h2>
      <p>
        Play stops as soon as the last Evidence leaves the pool, even halfway through a turn.{" "}
        <Ours>Whenever the pool goes untouched for three full rounds, it loses a piece.</Ours> Then
        add up:
      </p>
      <ul>
        <li>
          the Time of your latest card that is still secret{" "}
          <Ours>(that means face down; with none, you get 0);</Ours>
        </li>
        <li>one point for each piece in your Locker;</li>
        <li>one point for each pair of loose pieces.</li>
      </ul>
      <p>
        The highest score wins, and partners pool theirs.{" "}
        <Ours>
          If scores are level, the fuller Locker wins. If those are level too, a game for two goes
          to the player who did not start; at a larger table, you share.
        </Ours>
      </p>

      <h2>The clock</h2>
      <p>
        <Ours>
          At a timed table you get three turns’ worth of time to choose your cards, and 15 seconds
          to answer a Shakedown; after that, chance chooses for you. If a turn runs out, you collect
          a piece, unless you already have, and play moves on. In a slow game, choosing your cards
          and each turn last 1, 2, 3 or 7 days, and your standing order answers a Shakedown at once.
        </Ours>
      </p>

      <h2>Your notes</h2>
      <p>
        The Notes tab has a page for each player, with every clue to their cards. Tap a Time to
        strike it out, or <b>Circle</b> the one that you believe in. <b>Note it</b> strikes out what
        one clue says by itself; the <b>Assistant</b> strikes out all that the clues rule out
        together. Only you see your marks. When cards are mixed, a mark stays only if every mixed
        card had it, and what you had noted is kept under that clue.
      </p>
    </>
  );
}
