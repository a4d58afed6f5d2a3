/** What the operator's searches for players and for leagues share. */

import { request } from "../../shared/api";
import { Field } from "../../ui/Form";
import { useLoaded } from "../../ui/useLoaded";

/** `changed` searches again and tells the page, after an act on one of the results. */
export function useSearch<T>(route: string, query: string, onChanged: () => void) {
  const path = `${route}?q=${encodeURIComponent(query)}`;
  const loaded = useLoaded(() => request<T>("GET", path), path);
  const changed = () => {
    loaded.retry();
    onChanged();
  };
  return { ...loaded, changed };
}

interface SearchFieldProps {
  label: string;
  query: string;
  onType(query: string): void;
}

export function SearchField({ label, query, onType }: SearchFieldProps) {
  return (
    <Field label={label}>
      <input
        type="text"
        autocomplete="off"
        maxLength={64}
        dir="auto"
        value={query}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </Field>
  );
}
