import Tick from "~icons/lucide/check";
import Star from "~icons/lucide/star";
import Alert from "~icons/lucide/triangle-alert";
import Cross from "~icons/lucide/x";
import type { CaseFile } from "../generated/api";
import type { Owner } from "../shared/cases";
import { shortNames } from "../shared/shortNames";
import { listed, percent } from "../shared/wording";
import { classes } from "../ui/classes";
import { type Deck, PLACE_NAMES } from "./deck";
import { called, shownTo } from "./entries";
import type { Cell, Marks } from "./marks";
import { useUprightHeadings } from "./useUprightHeadings";
import "./sheet.css";

const LONGEST_HEADING = 12;
/** Of the sheet's width, in percent, unless a card's name needs more than the rest. */
const MARKS_WIDTH = 72;

export function Mark({ owner, odds, clash, unit }: Cell & { unit?: boolean }) {
  if (odds === undefined) return <span class="sr-only">open</span>;
  if (clash) {
    return (
      <span class="companion-clash">
        <Alert />
        <span class="sr-only">the entries disagree</span>
      </span>
    );
  }
  if (odds > 0 && odds < 1) {
    return (
      <span class="companion-odds">
        {percent(odds)}
        <span class={unit ? undefined : "sr-only"}>%</span>
      </span>
    );
  }
  const Icon = odds === 0 ? Cross : owner === "stash" ? Star : Tick;
  return (
    <span class={odds ? "companion-yes" : "companion-no"}>
      <Icon />
      <span class="sr-only">{odds ? "yes" : "no"}</span>
    </span>
  );
}

interface Props {
  file: CaseFile;
  deck: Deck;
  marks: Marks;
  exact: boolean;
  /** The odds leave out the latest entries. */
  behind: boolean;
  onOpen(card: string, owner?: Owner): void;
}

function captionOf({ exact, behind }: Props): string {
  if (behind) {
    return "Dimmed marks are older. A red number is an entry in which that card may have been shown.";
  }
  return exact
    ? "Odds in percent. Ticks and crosses are certain: tap one for its proof."
    : "Estimated odds in percent. Ticks and crosses are certain: tap one for its proof.";
}

export function Sheet(props: Props) {
  const { file, deck, marks, behind, onOpen } = props;
  const names = file.players.map(({ name }) => name);
  const owners = [...names.map((name) => called(file, name)), PLACE_NAMES[deck.place]];
  const headings = shortNames(owners, LONGEST_HEADING);
  const table = useUprightHeadings(headings);

  function remarkOn(card: string): string | undefined {
    if (file.face_up.includes(card)) return "face up";
    const seenBy = file.hand.includes(card) ? shownTo(file, card) : [];
    return seenBy.length
      ? `shown to ${listed(seenBy.map((name) => headings[names.indexOf(name)] ?? name))}`
      : undefined;
  }

  return (
    <div class={classes("companion-sheet paper", behind && "companion-waiting")}>
      <table ref={table}>
        <caption class="soft small">{captionOf(props)}</caption>
        <thead>
          <tr>
            <th scope="col">Card</th>
            {owners.map((name, place) => (
              <th
                key={place}
                scope="col"
                title={name}
                aria-label={name}
                style={{ width: `${MARKS_WIDTH / owners.length}%` }}
              >
                <span>{headings[place]}</span>
              </th>
            ))}
          </tr>
        </thead>
        {deck.kinds.map((kind) => (
          <tbody key={kind.name}>
            <tr>
              <th scope="rowgroup" colSpan={owners.length + 1} class="eyebrow">
                {kind.name}
              </th>
            </tr>
            {kind.cards.map((card) => {
              const cells = marks(card);
              const remark = remarkOn(card);
              return (
                <tr key={card} class={classes(cells.at(-1)?.odds === 0 && "companion-cleared")}>
                  <th scope="row">
                    <button type="button" onClick={() => onOpen(card)}>
                      <span>{deck.print(card)}</span> {remark && <small>{remark}</small>}
                    </button>
                  </th>
                  {cells.map((cell) => (
                    <SheetCell
                      key={cell.owner}
                      cell={cell}
                      behind={behind}
                      onOpen={() => onOpen(card, cell.owner)}
                    />
                  ))}
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function SheetCell({ cell, behind, onOpen }: { cell: Cell; behind: boolean; onOpen(): void }) {
  const older = behind && !cell.entered;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the row's button opens the same dialog
    <td
      class={classes(older && "companion-older")}
      style={{ "--odds": cell.odds ?? 0 }}
      onClick={onOpen}
    >
      <Mark {...cell} />
      {older && cell.odds !== undefined && <span class="sr-only">, older</span>}
      {older && cell.odds !== 0 && cell.oneOf.length > 0 && (
        <span class="companion-one-of">
          <span class="sr-only">, perhaps shown in entry </span>
          {cell.oneOf.join(" ")}
        </span>
      )}
    </td>
  );
}
