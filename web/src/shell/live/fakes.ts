/** A socket and a server for the tests beside this file. */

import { vi } from "vitest";
import type { State } from "../../generated/api";

export class FakeSocket {
  static all: FakeSocket[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  sent: string[] = [];
  closed = false;

  constructor(readonly url: string) {
    FakeSocket.all.push(this);
  }

  send(text: string) {
    this.sent.push(text);
  }

  close() {
    this.closed = true;
  }

  deliver(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  drop(code = 1006) {
    this.onclose?.({ code });
  }
}

export function socket(): FakeSocket {
  const newest = FakeSocket.all.at(-1);
  if (!newest) throw new Error("No socket was opened.");
  return newest;
}

type Answer = (method: string, body: never) => Response | Promise<Response>;

/** Fakes time, sockets and `fetch`, and gives the list of the requests that are made. */
export function fakeBrowser(answer: Answer) {
  const requests: { method: string; body: unknown }[] = [];
  FakeSocket.all = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "https://example.org" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", async (_: string, init: { method: string; body?: string }) => {
    const body = init.body && JSON.parse(init.body);
    requests.push({ method: init.method, body });
    return answer(init.method, body as never);
  });
  return requests;
}

/** Seat 0's State with the events after `after`, up to `seq`. */
export function state(after: number, seq: number, more: Partial<State> = {}): State {
  const events = Array.from({ length: seq - after }, (_, n) => ({ seq: after + n + 1 }));
  const prompt = { id: `0-${seq}`, seconds: 30, offers: [] };
  return { status: "playing", seat: 0, paused: false, seq, events, prompt, ...more } as State;
}

export function refusal(status: number, message: string): Response {
  return Response.json({ error: { code: "refused", message } }, { status });
}
