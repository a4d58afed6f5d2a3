/** What stays in view above the keys. */

import Waiting from "~icons/lucide/hourglass";
import Offline from "~icons/lucide/wifi-off";
import Close from "~icons/lucide/x";
import type { CaseFile } from "../generated/api";
import { IconButton } from "../ui/Button";
import type { Deck } from "./deck";
import { EntryList } from "./EntryList";
import { justSaved } from "./savedCase";
import type { Solving } from "./useSolvedCase";

export function ConnectionNotice({ trouble, current }: Solving) {
  return (
    <div role="status" class={trouble ? "companion-behind" : "sr-only"}>
      {trouble && (trouble === "offline" ? <Offline /> : <Waiting />)}
      {trouble && (
        <p>
          <b>{trouble === "offline" ? "No connection." : "No answer yet."}</b>{" "}
          {current ? "You can go on entering." : "Dimmed marks will catch up."}
        </p>
      )}
    </div>
  );
}

export function dismissReadBack(): void {
  justSaved.value = null;
}

interface Props {
  file: CaseFile;
  deck: Deck;
  onEdit(place: number): void;
}

/** The entry that was just saved, to check against what happened. */
export function ReadBack({ file, deck, onEdit }: Props) {
  const saved = justSaved.value;
  return (
    <section
      aria-label="Just saved"
      aria-live="polite"
      class={saved?.file === file ? "companion-read-back" : "sr-only"}
    >
      {saved?.file === file && (
        <>
          <EntryList file={file} deck={deck} places={[saved.place]} onEdit={onEdit} />
          <IconButton icon={Close} label="Hide the saved entry" onClick={dismissReadBack} />
        </>
      )}
    </section>
  );
}
