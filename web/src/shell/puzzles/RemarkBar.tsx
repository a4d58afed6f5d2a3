import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import Previous from "~icons/lucide/chevron-left";
import Next from "~icons/lucide/chevron-right";
import Flag from "~icons/lucide/flag";
import Bulb from "~icons/lucide/lightbulb";
import { useTask } from "../../shared/useTask";
import { Button, IconButton } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import type { Solving } from "./solving";
import "./remark-bar.css";

interface Saying {
  lead?: string;
  text: string;
  tone?: "step" | "wrong";
  buttons: ComponentChildren;
}

interface RemarkBarProps {
  solving: Solving;
  task: string;
  onResult(): void;
}

function useSaying({ solving, task, onResult }: RemarkBarProps): Saying {
  const { run } = useTask(toast);
  const remark = solving.remark.value;
  const { outcome, tried, answers_left: left } = solving.progress.value;

  if (remark.kind === "argument") {
    const { steps, at } = remark;
    const go = (to: number) => {
      solving.remark.value = steps[to] ? { ...remark, at: to } : { kind: "task" };
      if (to === steps.length) onResult();
    };
    const last = at === steps.length - 1;
    return {
      lead: `Step ${at + 1} of ${steps.length}.`,
      text: steps[at]?.text ?? "",
      tone: "step",
      buttons: (
        <>
          <IconButton kind={undefined} icon={Previous} label="Back" onClick={() => go(at - 1)} />
          <IconButton
            kind="primary"
            icon={last ? Flag : Next}
            label={last ? "Result" : "Next step"}
            onClick={() => go(at + 1)}
          />
        </>
      ),
    };
  }

  const said: Omit<Saying, "buttons"> = { text: task };
  const triesLeft = left === 1 ? "One try left." : `${left} tries left.`;
  if (tried.length > 0) said.lead = triesLeft;
  if (remark.kind === "broken") {
    said.lead = left ? `Not quite. ${triesLeft}` : "Not quite.";
    said.text = remark.text;
    said.tone = "wrong";
  }
  if (outcome) {
    const ending = { text: outcome === "failed" ? "This one got away." : "Case closed." };
    const buttons = (
      <>
        <Button onClick={() => run(() => solving.explain())}>See why</Button>
        <Button kind="primary" onClick={onResult}>
          Result
        </Button>
      </>
    );
    return { ...(remark.kind === "broken" ? said : ending), buttons };
  }

  const ask = (
    <Button icon={Bulb} onClick={() => run(() => solving.hint(false))}>
      Hint
    </Button>
  );
  if (remark.kind !== "hint") return { ...said, buttons: ask };

  const { look, step, wrong } = remark.hint;
  const hint = { text: step?.text ?? look, tone: wrong ? "wrong" : "step" } as const;
  // The hint's own marks would undo whatever the player has marked since.
  if (remark.from !== solving.marks.value) {
    const changed = { text: "Your marks have changed since. A hint will check them again." };
    return { ...(wrong ? changed : hint), buttons: ask };
  }
  const buttons = step ? (
    <Button kind="primary" onClick={() => solving.follow(step)}>
      {wrong ? "Fix it" : "Mark it"}
    </Button>
  ) : (
    <Button kind="primary" onClick={() => run(() => solving.hint(true))}>
      Show me
    </Button>
  );
  return { ...hint, buttons };
}

/** The task, a hint, why an answer is wrong, or a step of the argument. */
export function RemarkBar(props: RemarkBarProps) {
  const { lead, text, tone, buttons } = useSaying(props);
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => words.current?.scrollTo(0, 0), [text]);
  return (
    <div class="remark-bar" data-tone={tone} aria-busy={props.solving.waiting.value}>
      <p ref={words} role="status" tabIndex={0}>
        {lead && <strong>{lead} </strong>}
        {text}
      </p>
      <div class="remark-buttons">{buttons}</div>
    </div>
  );
}
