/** What just happened: the latest question with its answers, accusation or look at a corner. */

import { classes } from "../../ui/classes";
import { PawnBadge, Slips, StashCard } from "./Cards";
import { ClueStory } from "./ClueStory";
import { cardsSeen, cluesOf } from "./clues";
import { crewOf, nameOf } from "./deck";
import { NoteButton } from "./notes/NoteButton";
import { type Told, told, useStash } from "./table";
import { Who } from "./Who";
import "./scene.css";

export function Scene() {
  const table = useStash();
  const event = told(table, "asked", "accused", "peeked").at(-1);
  const clue = cluesOf(table).find(({ seq }) => seq === event?.seq);
  const [seen, another] = clue ? cardsSeen(clue) : [];
  return (
    <section class="stash-scene paper" aria-label="The latest clue" data-coach="question">
      {!event && <Briefing />}
      {event?.type === "accused" && <Accusation accused={event} />}
      {event?.type === "peeked" && <ClueStory clue={event} />}
      {clue?.type === "question" && <ClueStory clue={clue} />}
      {seen && !another && <StashCard key={event?.seq} card={seen} />}
      {event && <NoteButton clue={clue} optional />}
    </section>
  );
}

function Briefing() {
  const { you, view } = useStash();
  return (
    <div class="stash-story">
      <p class="stash-story-title">Who took it, how, and where is it?</p>
      {you === null ? (
        <p>Each question and its answers will appear here.</p>
      ) : (
        <p>
          Your pawn is <PawnBadge seat={you} /> <b>{nameOf(crewOf(you))}</b>. Walk into a room to
          ask the others about their cards.
          {view.hand_sizes.length === 2 && " Each corner room hides a card that you may look at."}
        </p>
      )}
      {view.face_up.length > 0 && (
        <p class="stash-line">
          Face up: <Slips cards={view.face_up} />
        </p>
      )}
    </div>
  );
}

function Accusation({ accused }: { accused: Told<"accused"> }) {
  return (
    <div class="stash-story">
      <p class="stash-line">
        <Who seat={accused.seat} /> accused
      </p>
      <Slips cards={accused.cards} />
      <p>
        <span class={classes("stamp", accused.correct && "stash-right")}>
          {accused.correct ? "Right" : "Wrong, and out"}
        </span>
      </p>
    </div>
  );
}
