/** What just happened: the latest question with its answers, accusation or look at a corner. */

import type { ComponentChildren } from "preact";
import Slash from "~icons/lucide/circle-slash";
import Eye from "~icons/lucide/eye";
import Hourglass from "~icons/lucide/hourglass";
import Cross from "~icons/lucide/x";
import { classes } from "../../ui/classes";
import { PawnBadge, Slips, StashCard } from "./Cards";
import { crewOf, inside, nameOf } from "./deck";
import { subject, type Told, told, useStash } from "./table";
import "./scene.css";

export function Scene() {
  const table = useStash();
  const event = told(table, "asked", "accused", "peeked").at(-1);
  return (
    <section
      key={event?.seq}
      class="stash-scene paper"
      aria-label="What just happened"
      data-coach="question"
    >
      {!event && <Briefing />}
      {event?.type === "asked" && <Question asked={event} />}
      {event?.type === "accused" && <Accusation accused={event} />}
      {event?.type === "peeked" && <Look peeked={event} />}
    </section>
  );
}

function Briefing() {
  const { seat, view } = useStash();
  return (
    <div class="stash-story">
      <p class="stash-story-title">Who took it, how, and where is it?</p>
      {seat === null ? (
        <p>Each question and its answers will appear here.</p>
      ) : (
        <p>
          Your pawn is <PawnBadge seat={seat} /> <b>{nameOf(crewOf(seat))}</b>. Walk into a room to
          ask the others about their cards.
          {view.hand_sizes.length === 2 && " Each corner room hides a card that you may look at."}
        </p>
      )}
    </div>
  );
}

/** A long name gives way before the words that follow it. */
function Deed({ seat, children }: { seat: number; children: ComponentChildren }) {
  return (
    <p class="stash-deed">
      <PawnBadge seat={seat} />
      <b>{subject(useStash(), seat)}</b> <span>{children}</span>
    </p>
  );
}

function Question({ asked }: { asked: Told<"asked"> }) {
  const table = useStash();
  const replies = told(table, "passed", "shown", "unanswered").filter(({ seq }) => seq > asked.seq);
  const passes = replies.filter((reply) => reply.type === "passed");
  const ending = replies.find((reply) => reply.type !== "passed");
  const awaited = table.view.question?.answering;
  return (
    <>
      <div class="stash-story">
        <Deed seat={asked.seat}>asked about</Deed>
        <Slips cards={asked.cards} />
        <div class="stash-replies">
          {passes.length > 0 && (
            <p class="stash-deed stash-passes">
              <Cross />
              <span>Passed:</span>{" "}
              {passes.map(({ seat }) => (
                <span key={seat} class="stash-passer">
                  <PawnBadge seat={seat} />
                  <b>{subject(table, seat)}</b>{" "}
                </span>
              ))}
            </p>
          )}
          {awaited !== undefined && (
            <Deed seat={awaited}>
              must show one <Hourglass />
            </Deed>
          )}
          {ending?.type === "shown" && (
            <Deed seat={ending.seat}>
              showed {ending.to === table.seat ? "you this" : "a"} card <Eye />
            </Deed>
          )}
          {ending?.type === "unanswered" && (
            <p class="stash-deed stash-unanswered">
              <Slash /> Nobody could answer.
            </p>
          )}
        </div>
      </div>
      {ending?.type !== "unanswered" && <StashCard card={ending?.card ?? null} />}
    </>
  );
}

function Accusation({ accused }: { accused: Told<"accused"> }) {
  return (
    <div class="stash-story">
      <Deed seat={accused.seat}>accused</Deed>
      <Slips cards={accused.cards} />
      <p>
        <span class={classes("stamp", accused.correct && "stash-right")}>
          {accused.correct ? "Right" : "Wrong, and out"}
        </span>
      </p>
    </div>
  );
}

function Look({ peeked }: { peeked: Told<"peeked"> }) {
  return (
    <>
      <div class="stash-story">
        <Deed seat={peeked.seat}>looked at a card</Deed>
        <p>It lies face down {inside(peeked.location)}, so it is not in the stash.</p>
      </div>
      <StashCard card={peeked.card} />
    </>
  );
}
