/** Tells apart the things that people type or paste into a box for a code. */

import { withoutPunctuation } from "../../shared/pastedLink";

export interface Secret {
  kind: "transfer" | "key";
  text: string;
}
/** A league's code looks like a table's, and counts as one here. */
export type TypedCode = Secret | { kind: "table"; text: string };

const TABLE_LENGTH = 8;
const TRANSFER_LENGTH = 10;
/** Five words of three letters. */
const SHORTEST_KEY = 15;

export function readCode(typed: string): TypedCode | null {
  const transfer = /\/identity#(\S+)/.exec(typed)?.[1];
  if (transfer) return { kind: "transfer", text: withoutPunctuation(transfer) };
  const table = /\/[tl]\/([^/?#\s]+)/i.exec(typed)?.[1];
  const bare = (table ?? typed)
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  if (bare && (table || bare.length === TABLE_LENGTH)) return { kind: "table", text: bare };
  if (bare.length === TRANSFER_LENGTH) return { kind: "transfer", text: bare };
  // A key has no digits, but someone may have written its words down as a numbered list.
  const letters = bare.replace(/\p{N}/gu, "");
  const isKey = letters.length >= SHORTEST_KEY && !typed.includes("://");
  return isKey ? { kind: "key", text: letters } : null;
}
