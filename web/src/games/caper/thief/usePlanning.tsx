import Mask from "~icons/game-icons/domino-mask";
import Bulb from "~icons/lucide/lightbulb";
import type { Ideas } from "../../../generated/caper";
import { useAssist } from "../../../table/assist";
import { Button } from "../../../ui/Button";
import { announce } from "../../../ui/Toast";
import { type Controls, useDraft } from "../controls";
import { Entry, type Feedback, Submit } from "../Entry";
import type { Caper } from "../table";
import { useWord } from "../useWord";

const AT_A_TIME = 3;
const BRIEF: Feedback = {
  text: "One letter must be on no card. The other four come from four different cards.",
  tone: "soft",
};

export function usePlanning(table: Caper): Controls | undefined {
  const { word, setWord, ready, reading, problem, send } = useWord(table, "plan");
  const [requests, setRequests] = useDraft(table.promptId, 0);
  const more = useAssist<Ideas>(requests > 0);
  if (!table.offer("plan")) return undefined;

  const ideas = [...(table.view.ideas ?? []), ...(more?.words ?? [])];
  const batch = (request: number) => {
    const start = ((request - 1) * AT_A_TIME) % ideas.length;
    return ideas.slice(start, start + AT_A_TIME);
  };
  const approval: Feedback | undefined = reading && {
    text: `${reading.word.toUpperCase()} works. Its Secret Letter is ${reading.secret_letter?.toUpperCase()}.`,
    tone: "caper-good",
  };

  function suggest() {
    setRequests(requests + 1);
    announce(`Ideas: ${batch(requests + 1).join(", ")}.`);
  }

  return {
    look: () => ({ lit: word.toLowerCase() }),
    dock: (
      <>
        <Entry
          kind="word"
          label="Your five-letter Caper"
          value={word}
          feedback={problem ?? approval ?? BRIEF}
          onInput={setWord}
          onSubmit={send}
        />
        {requests > 0 && (
          <fieldset class="caper-buttons" aria-label="Ideas">
            {batch(requests).map((idea) => (
              <Button key={idea} aria-pressed={idea === word} onClick={() => setWord(idea)}>
                {idea.toUpperCase()}
              </Button>
            ))}
          </fieldset>
        )}
      </>
    ),
    actions: (
      <>
        <Button icon={Bulb} onClick={suggest}>
          {requests ? "More ideas" : "Ideas"}
        </Button>
        <Submit icon={Mask} ready={ready}>
          Plan the Caper
        </Submit>
      </>
    ),
  };
}
