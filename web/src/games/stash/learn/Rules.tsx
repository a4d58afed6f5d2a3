import type { RulesProps } from "../../../table/module";
import { Ours } from "../../../ui/Prose";
import { CardRow } from "../Cards";
import { CARDS, HEADINGS, KINDS } from "../deck";
import "./learn.css";

function Moving() {
  return (
    <>
      {" "}
      <h3>1. Move</h3>
      <ul>
        <li>
          Roll two dice, and walk up to that many squares, never diagonally. A door counts as one
          step, and steps to spare do not matter.
        </li>
        <li>
          Tap any room to see the shortest way there and how far you would get. Tap it again to go.{" "}
          <Ours>
            You stop on entering a room, you cannot use one as a short cut, and pawns never get in
            each other’s way.
          </Ours>
        </li>
        <li>
          If you start in a corner room, you can skip the roll and take its secret passage: kitchen
          and observatory are joined, and so are boathouse and wine cellar.
        </li>
        <li>
          You can undo once a turn.{" "}
          <Ours>
            That takes back a move or a passage, but not your roll, and only until you ask or look
            at a card.
          </Ours>
        </li>
        <li>
          <Ours>
            You may stay in your room, with or without rolling. If the host has switched on Keep
            moving, you may ask where you started only when someone’s question brought you there
            since your last turn.
          </Ours>
        </li>
      </ul>
    </>
  );
}

/** At a table, these are the rules that it plays by, its house rules included. */
export function Rules({ options = {} }: RulesProps) {
  const board = options.board !== false;
  return (
    <>
      <h2>The job</h2>
      <p>
        The heist went perfectly, and then the loot vanished. Three cards locked in the stash say
        who took it, how they cracked the safe, and where it is now. Every other card is somewhere
        around the table. Find those, and what is left is the answer. The first to name all three
        wins.
      </p>
      {KINDS.map((kind) => (
        <figure key={kind} class="stash-figure">
          <CardRow cards={CARDS[kind]} />
          <figcaption>{HEADINGS[kind]}</figcaption>
        </figure>
      ))}

      <h2>The deal</h2>
      <p>
        One card of each kind goes into the stash, face down, and the other 18 are mixed and dealt
        out.{" "}
        <Ours>
          {options.face_up
            ? "Cards left over from an even deal lie face up: two with four players, and three with five. You may name them, but nobody shows them."
            : "With four or five players, chance decides who holds one card more."}
        </Ours>{" "}
        Anyone can see how many cards you hold.
      </p>
      {board ? (
        <p>
          Everyone rolls to see who starts.{" "}
          <Ours>Highest goes first, and a tie is rolled again.</Ours> After that, turns follow the
          seats.{" "}
          <Ours>
            You move one crew member’s pawn; all six pawns and all six method tokens are always on
            the board, whose floor plan is our own.
          </Ours>
        </p>
      ) : (
        <p>
          <Ours>A quick case has no board, dice or pawns. The first player is drawn by lot.</Ours>{" "}
          After that, turns follow the seats.
        </p>
      )}

      <h2>Your turn</h2>
      {board && <Moving />}

      <h3>{board ? 2 : 1}. Ask</h3>
      <ul>
        {board ? (
          <li>
            In a room you may ask once a turn. Name any crew member and any method, your own cards
            included; the third card is the room you are in. That pawn and that token join you
            there, <Ours>even if the pawn is another player’s.</Ours>
          </li>
        ) : (
          <li>
            <Ours>
              You may ask once a turn. Tap three rows of your sheet: any crew member, any method and
              any room, your own cards included.
            </Ours>
          </li>
        )}
        {options.everyone_shows ? (
          <li>
            <Ours>
              Each player who holds none of the three passes. All the others show you one each, of
              their choosing, at the same time.
            </Ours>
          </li>
        ) : (
          <li>
            Starting on your left, each player who holds none of the three passes. The first who
            holds any shows you one, of their choosing, and that ends the question.
          </li>
        )}
        <li>
          Only you see which card it is. The others see who passed and who showed, or that nobody
          could answer.
        </li>
      </ul>

      <h3>{board ? 3 : 2}. Accuse, if you are sure</h3>
      <ul>
        {!board ? (
          <li>
            You get one accusation in the whole game. Make it on your turn,{" "}
            <Ours>before or after you ask.</Ours>
          </li>
        ) : options.accuse_anywhere ? (
          <li>
            You get one accusation in the whole game. Make it on your turn,{" "}
            <Ours>from a room or a corridor, before or after you move or ask.</Ours> It can name any
            of the nine rooms.
          </li>
        ) : (
          <li>
            You get one accusation in the whole game. Make it on your turn, from inside any room,{" "}
            <Ours>before or after you move or ask.</Ours> It can name any of the nine rooms.
          </li>
        )}
        <li>
          Everyone learns whether you were right, <Ours>and which cards you named.</Ours> Only you
          look into the stash.
        </li>
        <li>
          If you are right, you win. If not, you are out: you take no more turns, but you keep
          showing cards.
        </li>
        <li>
          <Ours>
            Being the last one in does not win: you still have to solve it. If everyone is out,
            nobody wins, and a game that reaches 2,500 moves is a draw. At the end all the cards are
            turned over.
          </Ours>
        </li>
      </ul>

      <h2>Notes and log</h2>
      <p>
        Your notes sheet is private. It lists all 21 cards,{" "}
        <Ours>with a column for each player, and follows you to another device.</Ours> Mark who has
        a card, who has not and who may. When someone shows a card that you do not see, give the
        three candidates the same number in their column. <b>Note it</b> writes all that for one
        question, and the arrows under the sheet lead to earlier ones. Tap a card anywhere to find
        its row. Alone against bots, you can have them wait while you write.
      </p>
      <p>
        Switch the assistant on, and it pencils in your hand, the cards that you are shown and every
        pass. The thinking is left to you, <Ours>and it never writes over your own marks.</Ours> The
        case log keeps everything that happened, from the deal on.
      </p>

      <h2>The clock</h2>
      <p>
        The host allows 30, 45 or 60 seconds a turn, or no limit; public tables use 45. You have 15
        seconds to show a card.
      </p>
      <ul>
        <li>
          <Ours>
            You confirm a card even if it is your only choice, so that a quick answer gives nothing
            away. If you are too slow, one is shown for you, preferably one that the asker has seen
            before. Without a turn limit there is no limit here either.
          </Ours>
        </li>
        <li>
          <Ours>
            Your clock waits while someone answers you, and you then have at least 10 seconds. When
            it runs out, your turn simply ends.
          </Ours>
        </li>
        <li>
          <Ours>
            In a slow game a turn lasts 1, 2, 3 or 7 days, and your standing order shows your cards
            at once.
          </Ours>
        </li>
        <li>
          <Ours>
            If every person at the table runs out of time twice running, the game pauses until one
            comes back. Alone against bots, you start with no clock.
          </Ours>
        </li>
      </ul>

      {board && (
        <>
          {" "}
          <h2>Two players</h2>
          <p>
            <Ours>
              You hold seven cards each, and one lies face down in each corner room. When your own
              move or a passage takes you into a corner, you see its card; your rival does not. Or
              add a bot, and play the usual game for three.
            </Ours>
          </p>
        </>
      )}

      <h2>House rules</h2>
      <p>
        <Ours>
          The host of a private room can switch on any of these, and so can you against the bots.
          They combine. Public tables play none of them, and a game with one is not rated.
        </Ours>
      </p>
      <ul>
        <li>
          <Ours>
            <b>Quick case,</b> for three players or more. There is no board, and there are no dice
            or pawns; the first player is drawn by lot. On your turn you ask one question, naming
            any room, and may accuse before or after it. Your notes sheet is the table: tap three
            rows to ask.
          </Ours>
        </li>
        <li>
          <Ours>
            <b>Even hands.</b> Cards left over from an even deal lie face up for all to see: two
            with four players, and three with five. You may name them, but nobody shows them.
          </Ours>
        </li>
        <li>
          <Ours>
            <b>Everyone answers.</b> A question does not stop. Each player who holds any of the
            three cards shows the asker one, and they all choose at the same time. The others see
            who passed and who showed.
          </Ours>
        </li>
        <li>
          <Ours>
            <b>Accuse from anywhere.</b> You may accuse from a corridor too.
          </Ours>
        </li>
      </ul>
    </>
  );
}
