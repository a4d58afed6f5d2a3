import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Where a finished game comes from: a table on this server, or a record file. */
export interface Source {
  /** The address of its result. Its replay and its review are below that. */
  page: string;
  /** Whether anyone else can open those addresses. */
  shareable: boolean;
  /** Gets "/replay?as=…" or "/review?seat=…" from the server. */
  fetch<T>(rest: string): Promise<T>;
}

export const SourceContext = createContext<Source | null>(null);

export function useSource(): Source {
  const source = useContext(SourceContext);
  if (!source) throw new Error("This component belongs inside a replay or a review.");
  return source;
}
