import { afterEach, beforeEach, expect, test, vi } from "vitest";

const ORIGIN = "https://casenight.example";
const hanging = () => new Promise<Response>(() => {});

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens the companion. `page.text` is set once the worker has answered. */
async function open(server: () => Promise<Response>, copy: string | null = "the copy") {
  const files = [{ url: "index.html", revision: "1" }];
  vi.stubGlobal("self", { location: { origin: ORIGIN }, __WB_MANIFEST: files });
  vi.stubGlobal("fetch", server);
  vi.stubGlobal("caches", {
    match: async (path: string) =>
      copy && path === "/index.html" ? new Response(copy) : undefined,
  });
  const { answerFor } = await import("./offlineCopy");
  const request = { url: `${ORIGIN}/companion`, method: "GET", mode: "navigate" } as Request;
  const page: { text?: string } = {};
  void answerFor(request)?.then(async (answer) => {
    page.text = await answer.text();
  });
  await vi.advanceTimersByTimeAsync(0);
  return page;
}

const answering = (status: number) => async () => new Response("the server's", { status });
const after = (ms: number) => () =>
  new Promise<Response>((resolve) => setTimeout(() => resolve(answering(200)()), ms));

test.each([502, 503, 504])("a proxy's %i opens the copy", async (status) => {
  expect((await open(answering(status))).text).toBe("the copy");
});

test.each([200, 401, 404, 500])("a server's %i is passed on", async (status) => {
  expect((await open(answering(status))).text).toBe("the server's");
});

test("a request that fails opens the copy at once", async () => {
  expect((await open(() => Promise.reject(new TypeError()))).text).toBe("the copy");
});

test("ten seconds of silence open the copy, and no fewer", async () => {
  const page = await open(hanging);
  await vi.advanceTimersByTimeAsync(9_999);
  expect(page.text).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  expect(page.text).toBe("the copy");
});

test("with no copy, a proxy's error is passed on and a slow server is waited for", async () => {
  expect((await open(answering(502), null)).text).toBe("the server's");
  const page = await open(after(30_000), null);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(page.text).toBe("the server's");
});
