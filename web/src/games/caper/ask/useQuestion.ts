import type { QuestionReading } from "../../../generated/caper";
import { useDraft, usePreview } from "../controls";
import { useDetectiveNotes } from "../detective/notes";
import type { Feedback } from "../Entry";
import { type Caper, THIEF } from "../table";

export interface Split {
  yes: number[];
  no: number[];
}

/** A question in the making. It can be sent only once the game has shown how it reads it. */
export function useQuestion(table: Caper, text: string) {
  const { tokens, officers } = useDetectiveNotes(table.view.round);
  const [refusal, setRefusal] = useDraft(`${table.promptId} ${text}`, "");
  const action = { type: "ask", text };
  const preview = usePreview<QuestionReading>(table, text.trim() ? action : null);
  const reading = preview?.ok ? preview.value : undefined;

  const open = (card: number) => !tokens.includes(card) && !officers.includes(card);
  const split: Split | undefined =
    reading?.yes && reading.no
      ? { yes: reading.yes.filter(open), no: reading.no.filter(open) }
      : undefined;

  function feedback(): Feedback | undefined {
    if (refusal) return { text: refusal, tone: "problem" };
    if (!preview) return text.trim() ? { text: "Reading…", tone: "soft" } : undefined;
    // Half a question is no fault, so the full reason waits until they try to send it.
    if (!preview.ok) return { text: preview.message.split(/(?<=\.) /)[0], tone: "soft" };
    if (!preview.value.understood) {
      const text = `The game cannot answer this, so it will go to ${table.name(THIEF)}.`;
      return { text, tone: "soft" };
    }
    const detail = split && `Yes for ${split.yes.length}, no for ${split.no.length}.`;
    return { text: `Read as “${preview.value.reading}”`, detail, tone: "caper-good" };
  }

  async function send(): Promise<boolean> {
    if (preview?.ok === false) setRefusal(preview.message);
    return Boolean(reading) && (await table.act(action, setRefusal));
  }

  return { read: Boolean(preview), reading, split, feedback: feedback(), send };
}
