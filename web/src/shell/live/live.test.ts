import { describe, expect, test, vi } from "vitest";
import { FakeSocket, fakeBrowser, refusal, socket, state } from "./fakes";
import { Live } from "./live";
import { deadline, eventsOf, type Position } from "./position";

const ROLL = { type: "roll" };

/** A tab that has events 1 to 3. `answers` are what its actions get, one after another. */
function seated(...answers: (() => Response | Promise<Response>)[]) {
  const requests = fakeBrowser((method) =>
    method === "GET" ? Response.json({ notes: {} }) : (answers.shift()?.() ?? refusal(400, "")),
  );
  const live = new Live("K7QX2M");
  live.connect();
  socket().deliver(state(0, 3));
  const position = () => live.position.value as Position;
  const log = () => eventsOf(position().state).map(({ seq }) => seq);
  return { live, position, log, posts: () => requests.filter(({ method }) => method === "POST") };
}

describe("the log", () => {
  test("resumes after the last event when the socket drops", () => {
    const { live, log } = seated();
    socket().drop();
    expect(live.offline.value).toBe(true);
    vi.advanceTimersByTime(250);
    expect(socket().url).toBe("wss://example.org/api/tables/K7QX2M/live?after=3&brief=1&company=1");
    socket().deliver(state(3, 5));
    expect([live.offline.value, log()]).toEqual([false, [1, 2, 3, 4, 5]]);
  });

  test("goes on through frames that leave the room out", () => {
    const { log, position } = seated();
    const { seq, events, prompt } = state(3, 5);
    socket().deliver({ seq, events, prompt });
    expect([log(), position().state.seat, position().state.prompt?.id]).toEqual([
      [1, 2, 3, 4, 5],
      0,
      "0-5",
    ]);
  });

  test("doubles no event that comes twice", () => {
    const { log } = seated();
    socket().deliver(state(1, 4));
    expect(log()).toEqual([1, 2, 3, 4]);
  });

  test.each([
    ["events are missing", state(4, 5)],
    ["the seat has changed, and with it what may be seen", state(3, 4, { seat: null })],
  ])("is fetched again when %s", (_, next) => {
    const { log } = seated();
    socket().deliver(next);
    expect([log(), socket().url]).toEqual([[1, 2, 3], expect.stringContaining("after=0")]);
    socket().deliver(state(0, 5));
    expect(log()).toEqual([1, 2, 3, 4, 5]);
  });

  test("follows a server that was restored from a backup", () => {
    const { live, log } = seated();
    live.connect();
    socket().deliver(state(2, 2));
    socket().deliver(state(0, 2));
    expect(log()).toEqual([1, 2]);
  });

  test("animates only what came after the page was opened", () => {
    const { position } = seated();
    expect(position().freshAfter).toBe(3);
    socket().deliver(state(3, 6));
    socket().deliver(state(6, 6));
    expect(position().freshAfter).toBe(3);
  });
});

describe("the socket", () => {
  test("is found dead within seven seconds of silence", () => {
    const { live } = seated();
    const first = socket();
    vi.advanceTimersByTime(7000);
    expect([first.sent, first.closed]).toEqual([['{"type":"ping"}'], true]);
    expect(live.offline.value).toBe(true);
  });

  test("is kept while it answers pings", () => {
    const { live } = seated();
    for (let beat = 0; beat < 20; beat++) {
      vi.advanceTimersByTime(3500);
      socket().deliver({ type: "pong" });
    }
    expect([live.offline.value, FakeSocket.all.length]).toEqual([false, 1]);
  });

  test("is tried again for as long as the server is away", () => {
    seated();
    for (let attempt = 1; attempt < 30; attempt++) {
      socket().drop();
      vi.advanceTimersByTime(3000);
      expect(FakeSocket.all).toHaveLength(attempt + 1);
    }
  });

  test("is not tried again at a table that does not exist", () => {
    const { live } = seated();
    socket().deliver({ error: { code: "unknown_table", message: "No such table." } });
    socket().drop(4404);
    vi.advanceTimersByTime(60_000);
    expect([live.refusal.value, FakeSocket.all.length]).toEqual(["No such table.", 1]);
  });

  test("stays closed once the page has left the table", () => {
    const { live } = seated();
    socket().drop();
    live.close();
    live.connect();
    vi.advanceTimersByTime(60_000);
    expect(FakeSocket.all).toHaveLength(1);
  });

  test("repeats no chat line after reconnecting", () => {
    const { live } = seated();
    socket().deliver({ type: "chat", lines: [{ id: 1 }] });
    socket().deliver({ type: "chat", lines: [{ id: 1 }, { id: 2 }] });
    expect(live.chat.value).toEqual([{ id: 1 }, { id: 2 }]);
  });
});

describe("an action", () => {
  const lost = () => Promise.reject(new TypeError("Failed to fetch"));
  const accepted = () => Response.json(state(3, 5));

  test("is sent again, unchanged, until the server answers", async () => {
    const { live, posts } = seated(lost, () => refusal(503, "Busy."), accepted);
    const done = live.act("0-3", ROLL);
    await vi.advanceTimersByTimeAsync(2500);
    expect(await done).toBe(true);
    expect(posts().map(({ body }) => body)).toEqual(Array(3).fill({ prompt: "0-3", action: ROLL }));
  });

  test("is given up when its prompt has passed", async () => {
    const { live, posts } = seated(lost);
    const done = live.act("0-3", ROLL);
    socket().deliver(state(3, 4));
    await vi.advanceTimersByTimeAsync(2500);
    expect([await done, posts().length]).toEqual([false, 1]);
  });

  test("is sent once for a double tap", async () => {
    const { live, posts } = seated(accepted);
    const taps = await Promise.all([live.act("0-3", ROLL), live.act("0-3", ROLL)]);
    expect([taps, posts().length]).toEqual([[true, false], 1]);
  });

  test("that is refused leaves the prompt open", async () => {
    const { live } = seated(() => refusal(422, "Not that."), accepted);
    await expect(live.act("0-3", ROLL)).rejects.toThrow("Not that.");
    expect(await live.act("0-3", ROLL)).toBe(true);
  });

  test("may be answered before the socket has caught up", async () => {
    const { live, log } = seated(accepted);
    await live.act("0-3", ROLL);
    socket().deliver(state(3, 4));
    expect(log()).toEqual([1, 2, 3, 4, 5]);
    socket().deliver(state(4, 6));
    expect([log(), FakeSocket.all.length]).toEqual([[1, 2, 3, 4, 5, 6], 1]);
  });

  test("whose answer skips another seat's events waits for the socket", async () => {
    const { live, log } = seated(() => Response.json(state(4, 5)));
    await live.act("0-3", ROLL);
    expect(log()).toEqual([1, 2, 3]);
  });
});

describe("the clock", () => {
  test("ignores the device's date", () => {
    const { position } = seated();
    vi.advanceTimersByTime(2000);
    vi.setSystemTime(new Date(1999, 0));
    expect(deadline(position(), 30)).toBe(performance.now() + 28_000);
  });

  test("stands still at a paused table", () => {
    const { position } = seated();
    socket().deliver(state(3, 3, { paused: true }));
    expect(deadline(position(), 30)).toBeNull();
  });
});
