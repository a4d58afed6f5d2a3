/** The paper grid of 21 cards, for the player's notes and for the review's facts. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../../shared/wording";
import { classes } from "../../../ui/classes";
import { CARDS, faceOf, HEADINGS, KINDS, type Kind } from "../deck";
import type { Column } from "./columns";
import { type Address, type Mark, STASH } from "./marks";
import { described, Sign, type Square } from "./Sign";
import "./sheet.css";

interface SheetProps {
  label: string;
  columns: readonly Column[];
  read(card: string, column: Column): Square;
  /** Whether the card's name is circled or struck out. */
  verdict(card: string): Mark | null;
  /** The kinds of card that have rows here. */
  kinds?: readonly Kind[];
  /** Cards that nobody holds and everyone sees. Their rows say so, in place of marks. */
  faceUp?: readonly string[];
  /** The cards that the player has picked by their rows. */
  picked?: readonly string[];
  /** The cards whose rows stand out. */
  lit?: readonly string[];
  /** The squares that stand out, each as "card column". */
  litSquares?: readonly string[];
  /** A symbol beside a column's badge. */
  flag?(column: Column): ComponentChildren;
  /** The chosen square, where the caller keeps it. */
  current?: Address | null;
  onMove?(address: Address): void;
  /** A tap, Enter or Space. It comes before `onMove`. */
  onPress?(card: string, column: string): void;
  onType?(address: Address, event: KeyboardEvent): void;
}

const VERDICTS = { has: ": in the stash", not: ": ruled out", maybe: "" };
const SHORT_HEADINGS: Record<Kind, string> = { crew: "Who", method: "How", location: "Where" };
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Sheet(props: SheetProps) {
  const { label, columns, read, verdict, lit = [], flag, onPress, onType } = props;
  const { kinds = KINDS, faceUp = [], picked = [] } = props;
  const cards = kinds.flatMap((kind) => CARDS[kind]);
  const first: Address = { card: cards[0] as string, column: STASH };
  const [own, setOwn] = useState<Address | null>(null);
  const { current: chosen = own, onMove = setOwn } = props;
  const current = chosen && cards.includes(chosen.card) ? chosen : null;
  const ids = [STASH, ...columns.map(({ id }) => id)];
  const prefix = useId();
  const idOf = ({ card, column }: Address) => `${prefix}-${card}-${column}`;
  const currentId = current ? idOf(current) : undefined;

  useLayoutEffect(() => {
    if (currentId) document.getElementById(currentId)?.scrollIntoView({ block: "nearest" });
  }, [currentId]);

  /** The whole grid is one tab stop, and the arrow keys move within it. */
  function onKeyDown(event: KeyboardEvent) {
    const from = current ?? first;
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      const card = cards[cards.indexOf(from.card) + arrow[0]];
      const column = ids[ids.indexOf(from.column) + arrow[1]];
      onMove(card && column ? { card, column } : from);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      onPress?.(from.card, from.column);
      onMove(from);
    } else onType?.(from, event);
  }

  function cell(card: string, column: string) {
    const id = idOf({ card, column });
    return {
      id,
      "data-cell": `${card} ${column}`,
      "data-lit": props.litSquares?.includes(`${card} ${column}`) || undefined,
      "aria-selected": id === currentId,
      onClick() {
        onPress?.(card, column);
        onMove({ card, column });
      },
    };
  }

  function row(card: string) {
    const { name, icon: Icon, tone } = faceOf(card);
    const squares = columns.map((column) => ({ column, ...read(card, column) }));
    const ruling = verdict(card);
    const remark = faceUp.includes(card) ? ": face up" : ruling ? VERDICTS[ruling] : "";
    const look = classes(
      faceUp.includes(card) && "stash-row-face-up",
      picked.includes(card) && "stash-row-picked",
      squares.some(({ mark }) => mark === "has") && "stash-held",
      lit.includes(card) && "stash-row-lit",
      card === current?.card && "stash-row-current",
    );
    return (
      <tr key={card} class={look} data-row={card}>
        <th
          scope="row"
          class={classes("stash-sheet-name", ruling && `stash-name-${ruling}`)}
          aria-label={`${name}${remark}${picked.includes(card) ? ", picked" : ""}`}
          {...cell(card, STASH)}
        >
          <Icon style={{ color: tone }} />
          <span>{name}</span>
        </th>
        {squares.map(({ column, ...square }) => (
          <td
            key={column.id}
            class={classes(square.byAssistant && "stash-pencil")}
            aria-label={`${name}, ${column.name}: ${described(square)}`}
            {...cell(card, column.id)}
          >
            {square.mark && <Sign mark={square.mark} />}
            {square.groups?.length ? (
              <small style={{ "--count": square.groups.length }}>{square.groups.join(", ")}</small>
            ) : null}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <table
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
      role="grid"
      class="stash-sheet"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={currentId}
      data-columns={columns.length}
      style={{ "--columns": columns.length }}
      onFocus={({ currentTarget }) => {
        if (!current && currentTarget.matches(":focus-visible")) onMove(first);
      }}
      onKeyDown={onKeyDown}
    >
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Card</span>
          </th>
          {columns.map((column) => (
            <th
              key={column.id}
              scope="col"
              class={classes(column.id === current?.column && "stash-column-current")}
              title={column.name}
            >
              <ColumnHead column={column} flag={flag?.(column)} />
            </th>
          ))}
        </tr>
      </thead>
      {kinds.map((kind) => (
        <tbody key={kind} style={{ "--rows": CARDS[kind].length }}>
          <tr class="stash-sheet-heading">
            <th scope="rowgroup" colSpan={ids.length} data-short={SHORT_HEADINGS[kind]}>
              <span>{HEADINGS[kind]}</span>
            </th>
          </tr>
          {CARDS[kind].map(row)}
        </tbody>
      ))}
    </table>
  );
}

function ColumnHead({ column, flag }: { column: Column; flag: ComponentChildren }) {
  const { name, short, badge, cards, out } = column;
  return (
    <>
      <span class="sr-only">{`${name}${out ? " (out)" : ""}, ${counted(cards, "card")}`}</span>
      <span class="stash-column-top" aria-hidden="true">
        <span class="stash-column-flag">{flag}</span>
        {badge}
        <span class="stash-column-cards">{cards}</span>
      </span>
      <bdi class={classes("stash-sheet-player", out && "stash-column-out")} aria-hidden="true">
        {short}
      </bdi>
    </>
  );
}
