import { percent } from "../shared/wording";
import { classes } from "../ui/classes";
import { type Deck, printAll } from "./deck";
import type { Solved } from "./useSolvedCase";

const LEFT = { stash: "stashes left", envelope: "solutions left" };

interface Props {
  deck: Deck;
  solved: Solved;
  /** It leaves out the latest entries. */
  behind: boolean;
}

/** How near the case is to being solved. */
export function CaseProgress({ deck, solved: { report, stashes, likeliest }, behind }: Props) {
  const [best] = report.solutions;
  if (!best) return null;
  const cards = <b>{printAll(deck, best.cards)}</b>;
  if (stashes === 1) {
    return (
      <div class="companion-verdict companion-solved paper">
        <p class="stamp">Solved</p>
        <p>
          {deck.place === "stash" ? <>The stash is {cards}</> : <>The envelope holds {cards}</>}
        </p>
      </div>
    );
  }
  const odds = report.exact ? `${percent(best.odds)}%` : `about ${percent(best.odds)}%`;
  return (
    <div class={classes("companion-verdict panel", behind && "companion-older")}>
      <p class="companion-count">
        <span>{stashes.toLocaleString("en")}</span> {LEFT[deck.place]}
      </p>
      {likeliest === stashes ? (
        <p class="soft">All are equally likely so far.</p>
      ) : (
        <p>
          <small class="soft">
            {likeliest === 1
              ? `The likeliest, at ${odds}`
              : `One of the ${likeliest.toLocaleString("en")} likeliest, at ${odds} each`}
          </small>{" "}
          {cards}
        </p>
      )}
    </div>
  );
}
