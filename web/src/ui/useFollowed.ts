import { useEffect, useRef, useState } from "preact/hooks";

const RETRY_MS = 3000;

/**
 * Keeps up with something on the server that changes with `key`, one request at a time.
 * The answer names the key that it was asked for. Without `load` there is none.
 */
export function useFollowed<T, K>(load: (() => Promise<T>) | undefined, key: K) {
  const [answer, setAnswer] = useState<{ key: K; value: T }>();
  const [round, setRound] = useState(0);
  const asking = useRef(false);

  useEffect(() => {
    if (!load || asking.current || answer?.key === key) return;
    asking.current = true;
    const next = () => {
      asking.current = false;
      setRound((count) => count + 1);
    };
    load().then(
      (value) => {
        setAnswer({ key, value });
        next();
      },
      () => setTimeout(next, RETRY_MS),
    );
  }, [Boolean(load), key, round]);

  return load && answer;
}
