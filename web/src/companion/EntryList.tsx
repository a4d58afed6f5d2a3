import Pencil from "~icons/lucide/pencil";
import type { CaseFile } from "../generated/api";
import { classes } from "../ui/classes";
import type { Deck } from "./deck";
import { describe } from "./describe";
import "./entry-list.css";

interface Props {
  file: CaseFile;
  deck: Deck;
  /** Which entries to list, in this order. */
  places: readonly number[];
  /** A label for an entry that should be highlighted. */
  tag?(place: number): string | undefined;
  onEdit?(place: number): void;
}

export function EntryList({ file, deck, places, tag, onEdit }: Props) {
  return (
    <ol class="companion-entries plain-list">
      {places.map((place) => {
        const entry = file.log[place];
        if (!entry) return null;
        const { lead, cards, outcome } = describe(file, deck, entry);
        const label = tag?.(place);
        const text = (
          <>
            <span class="companion-number">
              <span class="sr-only">{onEdit ? "Change entry " : "Entry "}</span>
              {place + 1}
            </span>{" "}
            <span>
              {lead} <b>{cards}</b> {outcome && <small>{outcome}</small>}{" "}
              {label && <em class="eyebrow">{label}</em>}
            </span>
          </>
        );
        return (
          <li key={place} class={classes(label && "companion-lit")}>
            {onEdit ? (
              <button type="button" onClick={() => onEdit(place)}>
                {text}
                <Pencil />
              </button>
            ) : (
              <div>{text}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
