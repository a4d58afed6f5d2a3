import Alert from "~icons/lucide/triangle-alert";
import type { CaseFile, Conflict } from "../generated/api";
import { listed } from "../shared/wording";
import { Button } from "../ui/Button";
import type { Deck } from "./deck";
import { EntryList } from "./EntryList";
import { withJoined } from "./entries";
import { save } from "./savedCase";

interface Props {
  file: CaseFile;
  deck: Deck;
  conflict: Conflict;
  onEdit(place: number): void;
  onSetUp(): void;
}

export function ConflictNotice({ file, deck, conflict, onEdit, onSetUp }: Props) {
  const { entries, suspects, with_hand, one_question: split = [] } = conflict;
  const alone = entries.length === 1;
  const telling = suspects.length < entries.length;
  const them = alone ? "This entry cannot be true" : "These entries cannot all be true";
  return (
    <section class="companion-conflict panel stack" aria-labelledby="companion-conflict">
      <h2 id="companion-conflict">
        <Alert /> The log does not add up
      </h2>
      <p>
        {them}
        {with_hand && ", given your hand"}. Tap {alone ? "it" : "the one that is wrong"} to mend it.
        {suspects.length === 0 && " There is more than one mistake."}
      </p>
      <EntryList
        file={file}
        deck={deck}
        places={entries}
        tag={(place) => (telling && suspects.includes(place) ? "Check this first" : undefined)}
        onEdit={onEdit}
      />
      {split.length > 0 && (
        <>
          <p>
            If entries {listed(split.map((place) => place + 1))} are one question, and everyone who
            can shows a card in this game, they belong in one entry.
          </p>
          <Button onClick={() => save(withJoined(file, split), "Joined entries")}>
            Join them: everyone shows
          </Button>
        </>
      )}
      {with_hand && <Button onClick={onSetUp}>Check my hand</Button>}
      <p class="soft small">
        Nothing is lost, and you can go on adding entries. For now the sheet uses only those before
        entry {(entries.at(-1) ?? 0) + 1}.
      </p>
    </section>
  );
}
