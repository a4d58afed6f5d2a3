import { useId, useState } from "preact/hooks";
import Check from "~icons/lucide/check";
import type { PuzzleAnswer } from "../../../generated/stash";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { CARDS, faceOf, HEADINGS, KINDS, type Kind } from "../deck";
import type { PuzzleSheet } from "./pencil";
import "../dialogs/dialogs.css";

type Picks = Partial<Record<Kind, string>>;

/** For each kind, the one card that the player has circled or left standing. */
function picksFrom({ verdict }: PuzzleSheet): Picks {
  const picks: Picks = {};
  for (const kind of KINDS) {
    const circled = CARDS[kind].filter((card) => verdict(card) === "has");
    const left = circled.length ? circled : CARDS[kind].filter((card) => !verdict(card));
    if (left.length === 1) picks[kind] = left[0];
  }
  return picks;
}

interface AnswerDialogProps {
  sheet: PuzzleSheet;
  tried: readonly PuzzleAnswer[];
  onAnswer(answer: PuzzleAnswer): Promise<boolean>;
  onClose(): void;
}

export function AnswerDialog({ sheet, tried, onAnswer, onClose }: AnswerDialogProps) {
  const [picks, setPicks] = useState(() => picksFrom(sheet));
  const group = useId();
  const { crew, method, location } = picks;
  const cards: PuzzleAnswer | null = crew && method && location ? [crew, method, location] : null;
  const again = tried.some((earlier) => earlier.join() === cards?.join());

  async function send() {
    if (cards && (await onAnswer(cards))) onClose();
  }

  return (
    <Dialog
      title="Name the three cards"
      wide
      class="stash-puzzle-answer"
      onClose={onClose}
      actions={
        <>
          <Problem>{again ? "You have tried those three." : undefined}</Problem>
          <Button kind="primary" disabled={!cards || again} onClick={send}>
            Open the stash
          </Button>
        </>
      }
    >
      {KINDS.map((kind) => (
        <fieldset key={kind} class="stash-picker">
          <legend>{HEADINGS[kind]}</legend>
          {CARDS[kind].map((card) => {
            const { name, icon: Icon, tone } = faceOf(card);
            const [picked, cleared] = [picks[kind] === card, sheet.verdict(card) === "not"];
            return (
              <label key={card}>
                <input
                  type="radio"
                  name={`${group}-${kind}`}
                  value={card}
                  checked={picked}
                  onChange={() => setPicks({ ...picks, [kind]: card })}
                />
                <span
                  class={classes(
                    "stash-pick",
                    cleared && "stash-cleared",
                    picked && "stash-pick-chosen",
                  )}
                  style={{ "--tone": tone }}
                >
                  <b>
                    <Icon /> {name}
                  </b>
                  {cleared && <span class="sr-only"> (ruled out)</span>}
                  {picked && <Check class="card-tick" />}
                </span>
              </label>
            );
          })}
        </fieldset>
      ))}
    </Dialog>
  );
}
