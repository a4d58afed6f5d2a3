interface CodeInputProps {
  value: string;
  placeholder?: string;
  autofocus?: boolean;
  onType(value: string): void;
}

/** A field that a phone's keyboard leaves alone. */
export function CodeInput({ onType, ...rest }: CodeInputProps) {
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="none"
      // In lower case it would set the boolean property of that name, to which "off" is true.
      autoCorrect="off"
      enterkeyhint="go"
      spellcheck={false}
      onInput={(event) => onType(event.currentTarget.value)}
      {...rest}
    />
  );
}
