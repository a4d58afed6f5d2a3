import type { WordReading } from "../../generated/caper";
import { useDraft, usePreview } from "./controls";
import type { Feedback } from "./Entry";
import type { Caper } from "./table";

/** A five-letter word being typed, as a Caper or as a guess. */
export function useWord(table: Caper, type: "plan" | "guess") {
  const [word, setWord] = useDraft(table.promptId, "");
  const [refusal, setRefusal] = useDraft(`${table.promptId} ${word}`, "");
  const whole = word.trim().length >= 5;
  const preview = usePreview<WordReading>(table, whole ? { type, word } : null);
  const message = refusal || (preview?.ok === false && preview.message);
  return {
    word,
    setWord,
    ready: whole && !message,
    reading: preview?.ok ? preview.value : undefined,
    problem: message ? ({ text: message, tone: "problem" } satisfies Feedback) : undefined,
    send: () => table.act({ type, word }, setRefusal),
  };
}
