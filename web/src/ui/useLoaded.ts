import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: Error;
  retry(): void;
}

/** Runs `load` whenever `key` changes. The last value stays until the next arrives. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setResult({ value }),
      (error: Error) => current && setResult((last) => ({ value: last.value, error })),
    );
    return () => {
      current = false;
    };
  }, [key, attempt]);
  return { ...result, retry: () => setAttempt((count) => count + 1) };
}
