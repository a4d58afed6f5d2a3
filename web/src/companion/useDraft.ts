import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CaseFile } from "../generated/api";
import { storedForTab } from "../shared/stored";
import type { Draft } from "./draft";

/** `of` is the case as text: once that changes, a draft's place in the log means nothing. */
const kept = storedForTab<{ of: string; draft: Draft; open: boolean } | null>(
  "companion-draft",
  null,
);

/** The entry that is being made. It lasts through Back and a reload, until the case changes. */
export function useDraft(file: CaseFile) {
  const of = useMemo(() => JSON.stringify(file), [file]);
  const current = kept.value?.of === of ? kept.value : null;
  useLayoutEffect(() => {
    if (!current) kept.value = null;
  }, [of]);
  const show = (draft: Draft) => {
    kept.value = { of, draft, open: true };
  };
  return {
    draft: current?.open ? current.draft : undefined,
    show,
    hide() {
      kept.value = current && { ...current, open: false };
    },
    /** Goes on with a question that was left half entered, or else begins one. */
    ask() {
      const { sort, place, before, answers = {} } = current?.draft ?? {};
      const begun = sort === "question" && place === undefined && before === undefined;
      show({ sort: "question", answers: begun ? answers : {} });
    },
  };
}
