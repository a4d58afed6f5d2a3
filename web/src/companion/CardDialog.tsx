import { useEffect, useState } from "preact/hooks";
import type { CaseFile } from "../generated/api";
import { explain, type Owner } from "../shared/cases";
import { percent } from "../shared/wording";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failed } from "../ui/States";
import { useLoaded } from "../ui/useLoaded";
import type { Deck } from "./deck";
import { EntryList } from "./EntryList";
import { cardsOf } from "./entries";
import type { Cell, Marks } from "./marks";
import { Mark } from "./Sheet";

interface Props {
  file: CaseFile;
  deck: Deck;
  marks: Marks;
  exact: boolean;
  /** Whether the server has solved this case, and can be asked for a proof. */
  provable: boolean;
  card: string;
  owner?: Owner;
  /** The entries that the proof on show rests on. */
  onCite(places: number[]): void;
  onClose(): void;
}

/** One card's odds with each owner, and the proof of whichever is certain. */
export function CardDialog(props: Props) {
  const { deck, marks, provable, card, onClose } = props;
  const cells = marks(card);
  const [owner, setOwner] = useState(props.owner);
  const cell =
    cells.find((each) => each.owner === owner) ??
    cells.reduce((best, each) => ((each.odds ?? 0) >= (best.odds ?? 0) ? each : best));

  return (
    <Dialog title={deck.print(card)} onClose={onClose} class="companion-card">
      <div class="stack" aria-live="polite">
        {!provable ? (
          <Mentions {...props} />
        ) : cell.odds === 0 || cell.odds === 1 ? (
          <Reasons key={cell.owner} {...props} cell={cell} />
        ) : (
          <p>Not settled yet. {oddsInWords(props, cell)}</p>
        )}
      </div>
      <fieldset class="companion-keys" aria-label="Where it could be">
        {cells.map((each) => (
          <Button
            key={each.owner}
            aria-pressed={each === cell}
            onClick={() => setOwner(each.owner)}
          >
            <span>{each.name}</span> <Mark {...each} unit />
          </Button>
        ))}
      </fieldset>
    </Dialog>
  );
}

function oddsInWords({ file, deck, exact }: Props, { owner, name, odds = 0 }: Cell): string {
  const share = exact ? `${percent(odds)}%` : `about ${percent(odds)}%`;
  if (owner === "stash")
    return `It is in the ${deck.place} in ${share} of the deals that fit the log.`;
  return file.players[owner]?.name === file.me
    ? `You have it in ${share} of the deals that fit the log.`
    : `${name} has it in ${share} of the deals that fit the log.`;
}

function Mentions({ file, deck, card }: Props) {
  const places = file.log.flatMap((entry, place) => (cardsOf(entry).includes(card) ? [place] : []));
  return (
    <>
      <p class="soft">
        A proof has to wait for the server.{" "}
        {places.length ? "These entries name this card." : "No entry names this card."}
      </p>
      {places.length > 0 && <EntryList file={file} deck={deck} places={places} />}
    </>
  );
}

function Reasons({ file, deck, card, cell, onCite }: Props & { cell: Cell }) {
  const prove = () => explain(file, card, cell.owner, false, deck.place === "envelope");
  const { value: proof, error, retry } = useLoaded(prove, file);
  useEffect(() => proof && onCite(proof.entries), [proof]);
  if (error) return <Failed message={error.message} retry={retry} />;
  if (!proof) return <p class="soft">Working out the proof…</p>;
  return (
    <>
      <p class="companion-proof">
        {proof.sentences.slice(0, -1).join(" ")} <b>{proof.sentences.at(-1)}</b>
      </p>
      {proof.entries.length > 0 && <EntryList file={file} deck={deck} places={proof.entries} />}
    </>
  );
}
