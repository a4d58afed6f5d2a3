/** The table of a quick case, which has no board: the notes sheet is the table. */

import Pencil from "~icons/lucide/notebook-pen";
import { TableLayout } from "../../../table/TableLayout";
import { BotActions } from "../BotActions";
import { AccuseDialog, Confirmation } from "../dialogs/AccuseDialog";
import { EndDialog } from "../dialogs/EndDialog";
import { ShowDialog } from "../dialogs/ShowDialog";
import { useOpenDialog } from "../dialogs/useOpenDialog";
import { Stepper } from "../notes/Stepper";
import { useClueInView } from "../notes/useMarking";
import { useStash } from "../table";
import { QuickActions } from "./QuickActions";
import { Spread } from "./Spread";
import { usePicks } from "./usePicks";
import "../notes/notes.css";
import "./quick.css";

const PLAYERS_INTRO =
  "Your cards are ticked. Ask about the others until one of each kind is left, then accuse.";

export function QuickCase() {
  const table = useStash();
  const { clues, clue } = useClueInView();
  const { cards, mayPick } = usePicks();
  const [dialog, setDialog] = useOpenDialog();
  const close = () => setDialog(null);

  const dock = (
    <div class="stash-quick-dock paper" data-coach="question">
      <Stepper clues={clues} clue={clue} intro={mayPick ? PLAYERS_INTRO : undefined} />
    </div>
  );
  const actions = table.promptId ? (
    <QuickActions onOpen={setDialog} />
  ) : (
    table.bots && <BotActions bots={table.bots} />
  );
  const content = <Spread clue={clue} />;
  return (
    <>
      <TableLayout
        main={{ label: "Notes", icon: Pencil, content, calling: table.promptId !== null }}
        dock={dock}
        actions={actions}
      />
      {dialog === "accuse" &&
        (cards ? (
          <Confirmation cards={cards} onBack={close} onClose={close} />
        ) : (
          <AccuseDialog onClose={close} />
        ))}
      {dialog === "show" && <ShowDialog key={table.promptId} onClose={close} />}
      {dialog === "end" && <EndDialog onClose={close} />}
    </>
  );
}
