import Blocks from "~icons/lucide/blocks";
import Bubble from "~icons/lucide/message-circle-question-mark";
import { Button } from "../../../ui/Button";
import { type Controls, useDraft, useKeyboardAtHand } from "../controls";
import { Entry, type Feedback, Submit } from "../Entry";
import type { Caper } from "../table";
import { KitDialog } from "./KitDialog";
import { useQuestion } from "./useQuestion";

const EXAMPLES: Feedback = {
  text: "Such as “Is there an R in it?” or “More than six letters?” Or tap one together in the kit.",
  tone: "soft",
};

export function useAsking(table: Caper): Controls | undefined {
  const [text, setText] = useDraft(table.promptId, "");
  const [kitOpen, setKitOpen] = useDraft(table.promptId, false);
  const { reading, split, feedback, send } = useQuestion(table, text);
  const keyboard = useKeyboardAtHand();
  if (!table.offer("ask")) return undefined;

  async function ask() {
    const box = document.activeElement;
    if ((await send()) && !keyboard && box instanceof HTMLInputElement) box.blur();
  }

  const sentBack = table.events.at(-1)?.type === "sent_back";
  const brief: Feedback = sentBack
    ? { text: "Your question was sent back. It cost you nothing: ask another.", tone: "problem" }
    : EXAMPLES;
  const topic = table.view.topic === "caper" ? "the Caper itself" : "the robbed word";
  return {
    look: (card) => ({
      answer: split?.yes.includes(card) ? "Yes" : split?.no.includes(card) ? "No" : undefined,
    }),
    dock: (
      <>
        <Entry
          kind="question"
          label={`Ask about ${topic}`}
          value={text}
          feedback={feedback ?? brief}
          onInput={setText}
          onSubmit={ask}
        />
        {kitOpen && <KitDialog table={table} onClose={() => setKitOpen(false)} />}
      </>
    ),
    actions: (
      <>
        <Button icon={Blocks} onClick={() => setKitOpen(true)}>
          {table.view.topic === "caper" ? "Kit" : "Question kit"}
        </Button>
        <Submit icon={Bubble} ready={Boolean(reading)}>
          {reading?.understood === false ? "Ask the Thief" : "Ask"}
        </Submit>
      </>
    ),
  };
}
