import Star from "~icons/lucide/star";
import type { Inquiry, QuestionReview } from "../../../generated/stash";
import { Empty } from "../../../ui/States";
import { Slips } from "../Cards";
import { inside } from "../deck";

export function Questions({ questions }: { questions: QuestionReview[] }) {
  const most = Math.max(1, ...questions.map(({ best }) => best.bits));
  return (
    <section class="panel stack">
      <h2>Your questions</h2>
      {questions.length ? (
        <p class="soft">
          What each was expected to reveal, beside the best question in the same room. One bit
          halves the possibilities.
        </p>
      ) : (
        <Empty title="No questions">You never asked one.</Empty>
      )}
      <ol class="stash-questions plain-list">
        {questions.map(({ seq, turn, asked, best, stashes_before, stashes_after }) => (
          <li key={seq}>
            <h3>
              Turn {turn}, {inside(asked.cards[2])}
            </h3>
            <p class="soft small">
              {stashes_before === stashes_after
                ? `It ruled out nothing: ${stashes_after} left.`
                : `From ${stashes_before} stashes to ${stashes_after}.`}
            </p>
            <Worth label="Asked" inquiry={asked} most={most} />
            {best.bits > asked.bits ? (
              <Worth label="Best" inquiry={best} most={most} />
            ) : (
              <p class="stash-praise small">
                <Star /> There was no better question here.
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Worth({ label, inquiry, most }: { label: string; inquiry: Inquiry; most: number }) {
  return (
    <p class="stash-worth">
      <span>{label}</span> <Slips cards={inquiry.cards.slice(0, 2)} />
      <span class="stash-bar" style={{ "--share": `${(100 * inquiry.bits) / most}%` }}>
        {inquiry.bits.toFixed(2)} bits
      </span>
    </p>
  );
}
