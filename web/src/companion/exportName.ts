import type { CaseFile } from "../generated/api";
import { playing } from "./entries";

const MOST_NAME_CHARACTERS = 40;

/** "case-2026-03-14-2105-ann-ben-cy.json", by the local clock. */
export function exportName(file: CaseFile, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const when = local.slice(0, 16).replace("T", "-").replace(":", "");
  const names = [...playing(file).join(" ").toLowerCase()].slice(0, MOST_NAME_CHARACTERS).join("");
  return `${["case", when, ...(names.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.json`;
}
