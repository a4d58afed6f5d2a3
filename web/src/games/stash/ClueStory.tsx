/** A question and its answers, or a look at a corner's card, in three or four short lines. */

import Slash from "~icons/lucide/circle-slash";
import Hourglass from "~icons/lucide/hourglass";
import Cross from "~icons/lucide/x";
import { classes } from "../../ui/classes";
import { Slips } from "./Cards";
import { type Clue, cardsSeen, type Look, type Question } from "./clues";
import { inside, spoken } from "./deck";
import { useStash } from "./table";
import { Who } from "./Who";
import "./scene.css";

interface Length {
  /** Leaves the card that was seen to its slip, where the line has no room for its name. */
  brief?: boolean;
}

export function ClueStory({ clue, brief }: Length & { clue: Clue }) {
  return clue.type === "question" ? (
    <QuestionStory brief={brief} question={clue} />
  ) : (
    <LookStory look={clue} />
  );
}

function QuestionStory({ question, brief }: Length & { question: Question }) {
  const { asker, number, cards, passed, showings, complete } = question;
  const unanswered = complete && !showings.length;
  return (
    <div class="stash-story">
      <p class="stash-line">
        <small class="stash-number">Question {number} </small>
        <Who seat={asker} /> asked about
      </p>
      <Slips
        cards={cards}
        seen={cardsSeen(question)}
        showings={showings.length > 1 || !complete ? showings : []}
      />
      <div class="stash-replies">
        {passed.length > 0 && !unanswered && (
          <p class="stash-line stash-passes">
            <Cross />
            <span class="stash-passed">Passed:</span> <Several seats={passed} />
          </p>
        )}
        {complete ? <Outcome showings={showings} brief={brief} /> : <Awaited />}
      </div>
    </div>
  );
}

function Several({ seats }: { seats: readonly number[] }) {
  return (
    <>
      {seats.map((seat) => (
        <Who key={seat} seat={seat} narrow={seats.length > 2} />
      ))}
    </>
  );
}

function Awaited() {
  const { you, view } = useStash();
  const waiting = view.question?.waiting ?? [];
  const [first] = waiting;
  if (first === undefined) return <p class="stash-line">The game ended before the answer.</p>;
  const urgent = you !== null && waiting.includes(you) && "stash-urgent";
  return waiting.length === 1 ? (
    <p class={classes("stash-line", urgent)}>
      <Who seat={first} /> must show a card. <Hourglass />
    </p>
  ) : (
    <p class={classes("stash-line stash-showers", urgent)}>
      To show: <Several seats={waiting} /> <Hourglass />
    </p>
  );
}

function Outcome({ showings, brief }: Length & Pick<Question, "showings">) {
  const { you } = useStash();
  const [showing] = showings;
  if (!showing) {
    return (
      <p class="stash-line stash-urgent">
        <Slash /> Everyone passed. Nobody could answer.
      </p>
    );
  }
  if (showings.length > 1) {
    return (
      <p class="stash-line stash-showers">
        Showed: <Several seats={showings.map(({ seat }) => seat)} />
      </p>
    );
  }
  const card = showing.card && !brief ? <b>{spoken(showing.card)}</b> : "a card";
  const who = <Who seat={showing.seat} />;
  if (showing.timed_out) {
    return showing.seat === you ? (
      <p class="stash-line">The clock showed your card.</p>
    ) : (
      <p class="stash-line">The clock showed {who}’s card.</p>
    );
  }
  return showing.to === you ? (
    <p class="stash-line">
      {who} showed you {card}.
    </p>
  ) : (
    <p class="stash-line">
      {who} showed {card}.
    </p>
  );
}

function LookStory({ look: { seat, location, card } }: { look: Look }) {
  return (
    <div class="stash-story">
      <p class="stash-line">
        <Who seat={seat} /> looked at the card {inside(location)}.
      </p>
      {card && <Slips cards={[card]} seen={[card]} />}
      <p class="stash-line">A corner’s card is not in the stash.</p>
    </div>
  );
}
