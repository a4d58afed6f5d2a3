import { expect, test, vi } from "vitest";
import { fakeBrowser, refusal } from "./fakes";
import { merge } from "./merge";
import { SyncedNotes } from "./notes";

function serverWith(notes: object) {
  const server = { notes, away: false };
  const requests = fakeBrowser((method, body: { notes: object }) => {
    if (server.away) return refusal(503, "Away.");
    if (method === "PUT") server.notes = body.notes;
    return Response.json({ notes: server.notes });
  });
  return { server, requests };
}

test.each([
  ["keeps both sides' marks", {}, { m: { a: 1 } }, { m: { b: 2 } }, { m: { a: 1, b: 2 } }],
  ["keeps what I rubbed out", { a: 1 }, {}, { a: 1, b: 2 }, { b: 2 }],
  ["keeps what they rubbed out", { a: 1 }, { a: 1, b: 2 }, {}, { b: 2 }],
  ["prefers my change to the same mark", { a: [1] }, { a: [2] }, { a: [3] }, { a: [2] }],
])("a merge %s", (_, base, mine, theirs, merged) => {
  expect(merge<object>(base, mine, theirs)).toEqual(merged);
});

test("a mark made before the notes have loaded overwrites nothing", async () => {
  const { server } = serverWith({ marks: { jun: "has" } });
  new SyncedNotes("EARLY").value.value = { marks: { rosa: "maybe" } };
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.notes).toEqual({ marks: { jun: "has", rosa: "maybe" } });
});

test("a mark made offline is saved when the server is back", async () => {
  const { server } = serverWith({});
  server.away = true;
  new SyncedNotes("OFFLINE").value.value = { jun: "has" };
  await vi.advanceTimersByTimeAsync(10_000);
  server.away = false;
  await vi.advanceTimersByTimeAsync(4000);
  expect(server.notes).toEqual({ jun: "has" });
});

test("an unsaved mark is still there when the table is opened again", () => {
  serverWith({});
  new SyncedNotes("RELOAD").value.value = { jun: "has" };
  expect(new SyncedNotes("RELOAD").value.value).toEqual({ jun: "has" });
});

test("another tab's notes are shown, and not sent back", async () => {
  const { requests } = serverWith({});
  const notes = new SyncedNotes("TABS");
  notes.heard({ type: "notes", notes: { jun: "has" }, tab: "other" });
  await vi.advanceTimersByTimeAsync(1000);
  expect([notes.value.value, requests]).toEqual([{ jun: "has" }, []]);
});
