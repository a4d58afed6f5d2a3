import type { PuzzlePractice } from "../../generated/api";
import { storedForTab } from "../../shared/stored";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Form";
import { GameRow } from "./GameRow";
import { GRADES } from "./Grade";

/** 0 leaves it to the player's rating. */
const chosenGrade = storedForTab("practice-grade", 0);

export function practiceAddress(game: string): string {
  return `/puzzles/${game}/practice${chosenGrade.value ? `?grade=${chosenGrade.value}` : ""}`;
}

export function Practice({ standings }: { standings: PuzzlePractice[] }) {
  return (
    <section class="panel stack">
      <h2>Practice</h2>
      <ul class="puzzle-rows plain-list">
        {standings.map(({ game, rating, grade }) => (
          <GameRow
            key={game}
            game={game}
            note={rating === null ? "No rating yet" : `Rating ${rating}`}
            grade={chosenGrade.value || grade}
          >
            {(title) => (
              <LinkButton href={practiceAddress(game)}>
                Play<span class="sr-only"> {title}</span>
              </LinkButton>
            )}
          </GameRow>
        ))}
      </ul>
      <Choice
        label="Grade"
        options={[0, ...GRADES].map((value) => ({ value, label: value || "Auto" }))}
        value={chosenGrade.value}
        onChange={(grade) => {
          chosenGrade.value = grade;
        }}
      />
      <p class="soft small">
        Solve one with no help and your rating goes up. One hint or wrong answer is let pass.
      </p>
    </section>
  );
}
