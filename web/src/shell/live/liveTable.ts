import type { State } from "../../generated/api";
import { ApiError } from "../../shared/api";
import type { BotControls, Offer, Table } from "../../table/module";
import { toast } from "../../ui/Toast";
import { playersOf, tableOf } from "../tableOf";
import type { TableConnection } from "./connection";
import { deadline, type Snapshot } from "./snapshot";

function refusalOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}

function botControls(connection: TableConnection, state: State): BotControls | null {
  const people = state.seats.filter((seat) => seat.player !== null);
  if (state.seat === null || state.status !== "playing" || people.length > 1) return null;
  async function ask(what: string, body = {}) {
    await connection.call("POST", `/bots/${what}`, body).catch((error) => toast(refusalOf(error)));
  }
  return {
    waits: state.bots_wait,
    held: state.held,
    skipping: state.skipping,
    setWaits: (wait) => ask("wait", { wait }),
    goOn: () => ask("go-on", { seq: state.seq }),
    skipToResult: () => ask("skip"),
  };
}

export function liveTable(connection: TableConnection, snapshot: Snapshot): Table {
  const { state, freshAfter } = snapshot;
  const prompt = state.skipping ? null : state.prompt;
  const online = state.status === "playing" ? connection.presence.value?.online : undefined;
  return tableOf(state, {
    // In a slow game, being offline is no news.
    players: playersOf(state.seats, state.options.days ? undefined : online),
    freshAfter,
    readOnly: state.seat === null,
    promptId: prompt?.id ?? null,
    endsAt: connection.offline.value ? null : deadline(snapshot, prompt?.seconds),
    offers: (prompt?.offers ?? []) as Offer[],
    busy: connection.answered.value === prompt?.id,
    bots: botControls(connection, state),
    async act(action, onRefusal = toast) {
      try {
        return prompt !== null && (await connection.act(prompt.id, action));
      } catch (error) {
        onRefusal(refusalOf(error));
        return false;
      }
    },
    async preview<T>(action: object) {
      if (!prompt) return { ok: false, message: "It is not your move." };
      try {
        const value = await connection.call<T>("POST", "/preview", { prompt: prompt.id, action });
        return { ok: true, value };
      } catch (error) {
        return {
          ok: false,
          message: refusalOf(error),
          passing: error instanceof ApiError && error.passing,
          suggestions: error instanceof ApiError ? error.suggestions : undefined,
        };
      }
    },
  });
}
