import type { BestQuestions, CaseFile, NamedDecks, Proof, SolvedCase } from "../generated/api";
import { request } from "./api";

/** A place in the case's `players`, or the stash. */
export type Owner = Proof["owner"];

export function loadDecks(): Promise<NamedDecks> {
  return request("GET", "/api/cases/decks");
}

/** Checks a case file, and spells it the standard way. */
export function read(file: Blob | CaseFile, patienceMs?: number): Promise<CaseFile> {
  return request("POST", "/api/cases/read", file, patienceMs);
}

export function solve(file: CaseFile, patienceMs?: number): Promise<SolvedCase> {
  return request("POST", "/api/cases/solve", { case: file }, patienceMs);
}

/** Without an owner: why the card is where it is. With `byName`, nobody in it is "you". */
export function explain(
  file: CaseFile,
  card: string,
  owner: Owner | null,
  byName = false,
  envelope = false,
): Promise<Proof> {
  return request("POST", "/api/cases/explain", {
    case: file,
    card,
    owner,
    by_name: byName,
    envelope,
  });
}

export function advise(file: CaseFile): Promise<BestQuestions> {
  return request("POST", "/api/cases/advise", { case: file });
}
