import { useEffect, useRef, useState } from "preact/hooks";
import Insert from "~icons/lucide/between-horizontal-start";
import Again from "~icons/lucide/rotate-ccw";
import Trash from "~icons/lucide/trash-2";
import type { CaseFile } from "../generated/api";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Deck } from "./deck";
import { type Answer, chosen, type Draft, entryOf, type Sort, type Step, stepsOf } from "./draft";
import type { Entry } from "./entries";
import { add, remove, replace } from "./savedCase";
import "./entry-dialog.css";

const TITLES: Record<Sort, string> = {
  question: "A question",
  accusation: "An accusation",
  fact: "A fact",
};

interface Props {
  file: CaseFile;
  deck: Deck;
  draft: Draft;
  onChange(draft: Draft): void;
  onInsert(before: number): void;
  onClose(): void;
}

function titleOf({ sort, place, before }: Draft): string {
  if (place !== undefined) return `Change entry ${place + 1}`;
  return before === undefined ? TITLES[sort] : `Before entry ${before + 1}`;
}

/** Asks for an entry one step at a time. A new entry is saved by its last tap. */
export function EntryDialog({ file, deck, draft, onChange, onInsert, onClose }: Props) {
  const [revisited, setRevisited] = useState<string>();
  const { place, before, answers } = draft;
  const steps = stepsOf(file, deck, draft);
  const step =
    steps.find(({ id }) => id === revisited) ?? steps.find((step) => !chosen(step, answers));
  const entry = entryOf(file, deck, draft);

  function change(next: Draft) {
    onChange(next);
    setRevisited(undefined);
  }

  function answer({ id }: Step, value: Answer) {
    const next = { ...draft, answers: { ...answers, [id]: value } };
    const whole = place === undefined && entryOf(file, deck, next);
    if (whole) add(file, whole, before);
    else change(next);
  }

  function keep(entry: Entry, place: number) {
    if (JSON.stringify(entry) === JSON.stringify(file.log[place])) onClose();
    else replace(file, entry, place);
  }

  const again = () => change({ ...draft, answers: {} });
  const actions = place !== undefined && (
    <>
      <Button icon={Trash} onClick={() => remove(file, place)}>
        Remove
      </Button>
      <Button kind="primary" disabled={!entry} onClick={() => entry && keep(entry, place)}>
        Save
      </Button>
    </>
  );
  const begun = Object.keys(answers).length > 0;
  return (
    <Dialog
      title={titleOf(draft)}
      class="companion-entry"
      onClose={onClose}
      aside={step && begun && <IconButton icon={Again} label="Enter it again" onClick={again} />}
      actions={actions}
    >
      <fieldset class="companion-tags" aria-label="The entry so far">
        {steps.map((each) => (
          <Button
            key={each.id}
            aria-current={each === step ? "step" : undefined}
            disabled={each !== step && !chosen(each, answers)}
            onClick={() => setRevisited(each.id)}
          >
            <small>{each.name}</small> <span>{chosen(each, answers) ?? "…"}</span>
          </Button>
        ))}
      </fieldset>
      {step ? (
        <Options key={step.id} step={step} value={answers[step.id]} onPick={answer} />
      ) : (
        <div class="stack">
          <p>Tap the part that is wrong, or save.</p>
          <Button icon={Again} onClick={again}>
            Enter it again
          </Button>
          <Button icon={Insert} onClick={() => onInsert(place ?? 0)}>
            Insert an entry before it
          </Button>
        </div>
      )}
    </Dialog>
  );
}

interface OptionsProps {
  step: Step;
  value?: Answer;
  onPick(step: Step, value: Answer): void;
}

function Options({ step, value, onPick }: OptionsProps) {
  const { options, most } = step;
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => box.current?.focus(), []);
  const [marked, setMarked] = useState<Answer[]>(value === undefined ? [] : [value].flat());
  const picked = options.flatMap((option) =>
    marked.includes(option.value) ? (option.value ?? []) : [],
  );

  function tap(option: string | null) {
    if (!most) onPick(step, option);
    else if (marked.includes(option)) setMarked(marked.filter((each) => each !== option));
    else setMarked([...marked, option]);
  }

  return (
    <fieldset ref={box} class="companion-step" tabIndex={-1}>
      <legend>
        {step.prompt}
        {step.hint && <small class="soft"> {step.hint}</small>}
      </legend>
      {step.reminder && <p class="companion-reminder">{step.reminder}</p>}
      <div class="companion-keys" data-quick-taps>
        {options.map((option) => {
          const pressed = marked.includes(option.value);
          return (
            <Button
              key={option.value}
              kind={option.value === step.likely && value === undefined ? "primary" : undefined}
              aria-pressed={most ? pressed : pressed || undefined}
              disabled={!pressed && most !== undefined && picked.length >= most}
              onClick={() => tap(option.value)}
            >
              <span>{option.label}</span>
            </Button>
          );
        })}
      </div>
      {most && (
        <Button
          kind={picked.length ? "primary" : undefined}
          class="companion-done"
          onClick={() => onPick(step, picked)}
        >
          {picked.length ? "Done" : "Nobody"}
        </Button>
      )}
    </fieldset>
  );
}
