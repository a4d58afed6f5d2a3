import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/Form";
import { letter, SLOTS, TIMES } from "../deck";
import type { Marks } from "../notes/marks";
import { timesLeft } from "./sheet";

interface AnswerSheetProps {
  /** The player's marks on the cards as they lie now. */
  page: Marks;
  tried: readonly (readonly number[])[];
  answer(times: number[], onRefusal: (message: string) => void): Promise<boolean>;
  onClose(): void;
}

/** It starts with each card that the player's marks leave one Time for. */
export function AnswerSheet({ page, tried, answer, onClose }: AnswerSheetProps) {
  const [picks, setPicks] = useState(() =>
    SLOTS.map((slot) => timesLeft(page, slot)).map((left) => (left.length === 1 ? left[0] : 0)),
  );
  const [refusal, setRefusal] = useState("");
  const [sending, setSending] = useState(false);
  const times = picks.flatMap((time) => time || []);
  const repeated = tried.some((one) => one.join() === times.join());
  const ready = times.length === SLOTS.length && !repeated && !sending;

  function pick(slot: number, time: number) {
    setRefusal("");
    setPicks(picks.map((old, at) => (at === slot ? time : old === time ? 0 : old)));
  }

  async function send() {
    setSending(true);
    const judged = await answer(times, setRefusal);
    setSending(false);
    if (judged) onClose();
  }

  const problem = refusal || (repeated && !sending && "You have tried those Times already.");
  return (
    <Dialog
      title="Name the Times"
      class="secrets-sheet secrets-case-answer"
      onClose={onClose}
      actions={
        <Button kind="primary" aria-disabled={!ready} onClick={() => ready && send()}>
          That’s my answer
        </Button>
      }
    >
      <p class={problem ? "problem" : "soft"} aria-live="polite">
        {problem || "Pick a Time for each card as it lies now."}
      </p>
      {SLOTS.map((slot) => (
        <div key={slot} class="secrets-times">
          <Choice
            label={letter(slot)}
            options={TIMES.map((value) => ({
              value,
              label: (
                <span class={page[slot]?.includes(value) ? "secrets-unlikely" : ""}>{value}</span>
              ),
            }))}
            value={picks[slot]}
            onChange={(time) => pick(slot, time)}
          />
        </div>
      ))}
    </Dialog>
  );
}
