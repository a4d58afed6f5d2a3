import { useEffect } from "preact/hooks";
import Bot from "~icons/lucide/bot";
import Crown from "~icons/lucide/crown";
import Door from "~icons/lucide/door-open";
import House from "~icons/lucide/house";
import TimerOff from "~icons/lucide/timer-off";
import type { HouseRule, SeatInfo, State } from "../../generated/api";
import { storedForTab } from "../../shared/stored";
import type { UnseenMoments } from "../../table/context";
import type { GameModule, Moment, Numbered, Table } from "../../table/module";
import { announce } from "../../ui/Toast";

/** After a long absence, the log has the rest. */
const MOST_SHOWN = 4;

type Keyed = UnseenMoments["moments"][number];

/** The two ways in which a game's event may say that a clock ran out. */
function timeOut(event: Numbered<unknown>, table: Table): Moment | null {
  const { type, seat, timed_out } = event as { type?: string; seat?: number; timed_out?: boolean };
  if ((type !== "timed_out" && !timed_out) || typeof seat !== "number") return null;
  return seat === table.seat
    ? { title: "You ran out of time", icon: TimerOff, tone: "bad" }
    : { title: `${table.name(seat)} ran out of time`, icon: TimerOff };
}

/** What is news about another seat for as long as it holds. */
function seatNews({ label, left, removed, stand_in }: SeatInfo, seat: number): Keyed[] {
  if (left) {
    const text = "A bot plays that seat for the rest of the game.";
    const title = removed ? `The host has removed ${label}` : `${label} has left`;
    return [{ key: `left-${seat}`, title, text, icon: Door }];
  }
  if (stand_in) {
    const text = "A bot plays that seat until they are back.";
    return [{ key: `stand-in-${seat}`, title: `${label} is away`, text, icon: Bot }];
  }
  return [];
}

/** The first host is no news, since a tab starts with all that holds marked as seen. */
function hostNews({ host, seat, seats }: State): Keyed[] {
  if (host === null) return [];
  const title = host === seat ? "You are now the host" : `${seats[host]?.label} is now the host`;
  return [{ key: `host-${host}`, title, icon: Crown }];
}

function companyNews(state: State): Keyed[] {
  // A deserted game has a notice that says it all.
  if (state.closed) return [];
  // Someone who was removed has a notice of their own.
  const isOwn = (info: SeatInfo, seat: number) =>
    seat === state.seat || (state.removed && info.removed);
  const others = state.seats.flatMap((info, seat) =>
    isOwn(info, seat) ? [] : seatNews(info, seat),
  );
  // Strangers have no host to speak of while they play.
  return state.options.public ? others : [...hostNews(state), ...others];
}

/**
 * The rules that leave the published game. Someone who is alone with bots has just chosen them, and
 * a slow game's welcome lists them.
 */
function rulesNews(rules: readonly HouseRule[], table: Table, state: State): Keyed[] {
  if (table.bots || table.over || state.last_move !== null) return [];
  // The card puts the last moment first.
  return rules
    .filter((rule) => rule.private)
    .reverse()
    .map(({ name, title, description }) => ({
      key: `rule-${name}`,
      title: `House rule: ${title}`,
      text: description,
      icon: House,
    }));
}

/** The moments that this tab has not yet shown to the player. A reload does not lose them. */
export function useMoments(
  game: GameModule,
  table: Table,
  state: State,
  rules: readonly HouseRule[],
): UnseenMoments {
  const company = companyNews(state);
  const news = [...company, ...rulesNews(rules, table, state)];
  const now = { seq: table.seq, news: news.map(({ key }) => key) };
  const kept = storedForTab<typeof now | null>(`moments:${table.code}`, null);
  const seen = kept.value ?? { seq: table.seq, news: company.map(({ key }) => key) };

  const events = table.events.slice(seen.seq).flatMap((event) => {
    const moment = game.moment?.(event, table) ?? timeOut(event, table);
    return moment ? [{ ...moment, key: String(event.seq) }] : [];
  });
  const worded = ({ title, text }: Moment) => `${title}\n${text}`;
  const unrepeated = events.filter(
    (moment, index) => events.findLastIndex((other) => worded(other) === worded(moment)) === index,
  );
  const unseenNews = news.filter(({ key }) => !seen.news.includes(key));

  useEffect(() => {
    // Someone who came back is news again if they go again.
    kept.value = { seq: seen.seq, news: seen.news.filter((key) => now.news.includes(key)) };
    // Events are read out from the log.
    for (const { title, text } of unseenNews) announce(text ? `${title}. ${text}` : `${title}.`);
  }, [now.news.join()]);

  const finale = table.over && seen.seq < table.seq ? game.finale?.(table) : null;
  const closing = finale ? [{ ...finale, key: "finale" }] : [];
  return {
    moments: table.over ? closing : [...unrepeated.slice(-MOST_SHOWN), ...unseenNews],
    markSeen() {
      kept.value = now;
    },
  };
}
