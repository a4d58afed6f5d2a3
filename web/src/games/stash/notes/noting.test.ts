import { expect, test } from "vitest";
import type { Question } from "../clues";
import { type Address, cellOf, NO_NOTES, type NotesDocument, reversed, withEdit } from "./marks";
import { contradicted, type Entry, editOf, editOfAll, entryOfClue, isNoted } from "./noting";

function entry(seq: number, crew: string, card: string | null = null): Entry {
  const question: Question = {
    type: "question",
    seq,
    number: 1,
    asker: 0,
    cards: [crew, "laptop", "terrace"],
    passed: [1],
    showings: [{ type: "shown", seq: seq + 2, seat: 2, to: 0, card, timed_out: false }],
    complete: true,
  };
  return entryOfClue(question, []) as Entry;
}

const note = (notes: NotesDocument, one: Entry) => withEdit(notes, editOf(notes, one));
const marksOf = (notes: NotesDocument) => (at: Address) => cellOf(notes, at.card, at.column).mark;

test("each unseen showing gets its own number, and the same three cards share one", () => {
  const notes = [entry(10, "jun"), entry(20, "rosa"), entry(30, "jun")].reduce(note, NO_NOTES);
  const groups = ["jun", "rosa", "laptop"].map((card) => cellOf(notes, card, "2").groups);
  expect(groups).toEqual([[1], [2], [1, 2]]);
});

test("several questions are noted as they would be one by one, and taken back together", () => {
  const entries = [entry(10, "jun"), entry(20, "rosa")];
  const edit = editOfAll(NO_NOTES, entries);
  const notes = withEdit(NO_NOTES, edit);
  expect(notes).toEqual(entries.reduce(note, NO_NOTES));
  const undone = withEdit(notes, reversed(NO_NOTES, edit));
  expect(undone.noted).toEqual({});
  expect(Object.values(undone.marks)).toEqual([{}, {}, {}, {}]);
});

test("a card that was seen gets a tick, and nothing is deduced from it", () => {
  const { marks } = note(NO_NOTES, entry(10, "jun", "jun"));
  expect(marks.jun).toEqual({ 1: { mark: "not", groups: [] }, 2: { mark: "has", groups: [] } });
  expect(marks.laptop).toEqual({ 1: { mark: "not", groups: [] } });
});

test("a question is noted once its marks are on the sheet, whoever wrote them", () => {
  const byHand = {
    assistant: null,
    marks: note(NO_NOTES, entry(10, "jun")).marks,
  } as NotesDocument;
  expect(isNoted(byHand, entry(10, "jun"), marksOf(byHand))).toBe(true);
  expect(isNoted(byHand, entry(20, "rosa"), marksOf(byHand))).toBe(false);
});

test("noting names a mark that it corrects, and can be taken back whole", () => {
  const mine = { ...NO_NOTES, marks: { jun: { 1: { mark: "has" as const, groups: [4] } } } };
  const edit = editOf(mine, entry(10, "jun"));
  expect(contradicted(mine, entry(10, "jun"))).toEqual(["jun"]);
  const undone = withEdit(withEdit(mine, edit), reversed(mine, edit));
  expect(undone).toEqual({ ...mine, marks: { ...mine.marks, laptop: {}, terrace: {} } });
});
