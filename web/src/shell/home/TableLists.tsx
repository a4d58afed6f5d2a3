/** Lists of tables: the public ones, and your own. */

import Chair from "~icons/game-icons/wooden-chair";
import type { Listing, Summary } from "../../generated/api";
import { listed } from "../../shared/wording";
import { classes } from "../../ui/classes";
import { Empty, Failed, Waiting } from "../../ui/States";
import { findGame } from "../catalogue";
import { KeyOffer } from "../player/KeyOffer";
import { usePolled } from "../usePolled";
import { byUrgency, waitsForYou } from "./urgency";
import { paceOf, verdictOf } from "./verdict";
import "./table-lists.css";

const POLL_MS = 3000;
const UNFINISHED_SHOWN = 3;

interface TableRowProps {
  table: Summary;
  /** In place of the one that the table would give. */
  verdict?: string;
  /** A third line. */
  details?: string;
}

export function TableRow({
  table,
  verdict = verdictOf(table),
  details = paceOf(table),
}: TableRowProps) {
  const game = findGame(table.game);
  const role = table.seat !== null && game?.roles[table.seat];
  const others = table.seats.filter(({ name }, seat) => name !== null && seat !== table.seat);
  const names = listed(others.map(({ label }) => label));
  return (
    <li>
      <a href={`/t/${table.code}`}>
        {game && <game.icon />}
        <span class="table-list-about">
          <strong>
            {game?.title ?? table.game}
            {role && ` · ${role}`}
          </strong>
          <span class="soft small">{names ? `with ${names}` : "nobody else yet"}</span>
          {details && <span class="soft small table-list-details">{details}</span>}
        </span>
        <span class={classes("table-list-state", waitsForYou(table) && "table-list-now")}>
          {verdict}
        </span>
      </a>
    </li>
  );
}

function TableList({ tables }: { tables: readonly Summary[] }) {
  return (
    <ul class="table-list plain-list">
      {tables.map((table) => (
        <TableRow key={table.code} table={table} />
      ))}
    </ul>
  );
}

const isUnfinished = (table: Summary) => table.status !== "over" || table.unseen_result;

/** Those that wait for you come first. A slow game stays until you have seen how it ended. */
function Unfinished({ tables }: { tables: readonly Summary[] }) {
  const unfinished = tables.filter(isUnfinished).sort(byUrgency);
  const running = unfinished.filter(({ status }) => status !== "over").length;
  // "See all" leads only to games that run, so no result is left behind it.
  const shown = unfinished.filter((one, place) => place < UNFINISHED_SHOWN || one.unseen_result);
  if (!unfinished.length) return null;
  return (
    <section class="unfinished stack">
      <div class="unfinished-head">
        <h2>Unfinished business</h2>
        {unfinished.length > shown.length && (
          <a href="/games?outcome=unfinished">See all {running}</a>
        )}
      </div>
      <TableList tables={shown} />
    </section>
  );
}

/** Your unfinished tables. With none, and a finished game to lose, the offer of a recovery key. */
export function OwnTables({ player }: { player: string }) {
  const tables = usePolled<Listing>("/api/me/tables", 5 * POLL_MS).value?.tables ?? [];
  const allOver = tables.length > 0 && !tables.some(isUnfinished);
  return allOver ? <KeyOffer player={player} /> : <Unfinished tables={tables} />;
}

export function PublicTables() {
  const { value, error, retry } = usePolled<Listing>("/api/tables", POLL_MS);
  const tables = value?.tables;
  return (
    <section class="panel stack public-tables">
      <h2>Public tables</h2>
      {error ? (
        <Failed message={error.message} retry={retry} />
      ) : !tables ? (
        <Waiting>Looking around…</Waiting>
      ) : tables.length ? (
        <TableList tables={tables} />
      ) : (
        <Empty icon={Chair} title="All quiet">
          Quick play opens a table that anyone can join.
        </Empty>
      )}
    </section>
  );
}
