import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** Labels the one input or select inside it. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
    </label>
  );
}

/** Why something was refused. Screen readers hear it when it appears. */
export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface SwitchProps {
  label: string;
  description?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, description, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="switch-track" />
      <span>
        <span class="field-label">{label}</span>
        {description && <small>{description}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly { value: T; label: ComponentChildren }[];
  value: T | undefined;
  disabled?: boolean;
  onChange(value: T): void;
}

/** One of a few: radio buttons, drawn as a row of keys. */
export function Choice<T>({ label, options, value, disabled, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend class="field-label">{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span class="button">{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
