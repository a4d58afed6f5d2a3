import { useMemo } from "preact/hooks";
import Plan from "~icons/lucide/map";
import Pin from "~icons/lucide/map-pin";
import Pencil from "~icons/lucide/notebook-pen";
import { useDraft } from "../../table/draft";
import { TableLayout } from "../../table/TableLayout";
import { Empty } from "../../ui/States";
import { Actions } from "./Actions";
import { BotActions } from "./BotActions";
import { Board } from "./board/Board";
import { AccuseDialog } from "./dialogs/AccuseDialog";
import { AskDialog } from "./dialogs/AskDialog";
import { EndDialog } from "./dialogs/EndDialog";
import { ShowDialog } from "./dialogs/ShowDialog";
import { useOpenDialog } from "./dialogs/useOpenDialog";
import { Hand } from "./Hand";
import { Cursor, CursorContext } from "./notes/cursor";
import { Notes } from "./notes/Notes";
import { QuickCase } from "./quick/QuickCase";
import { Scene } from "./Scene";
import type { Stash } from "./table";
import { Whereabouts } from "./Whereabouts";
import "./table.css";

export function StashTable({ table }: { table: Stash }) {
  const cursor = useMemo(
    () => new Cursor(table.view.board ? "notes" : "main"),
    [table.code, table.seat],
  );
  // The bots make hundreds of moves at once, and drawing each would only delay the result.
  if (table.bots?.skipping) {
    return (
      <Empty title="Skipping to the result">
        The game has reached turn {table.view.turn_number}.
      </Empty>
    );
  }
  return (
    <CursorContext.Provider value={cursor}>
      {table.view.board ? <Panels table={table} /> : <QuickCase />}
    </CursorContext.Provider>
  );
}

function Panels({ table }: { table: Stash }) {
  const [target, setTarget] = useDraft<string | null>("target", null);
  const [dialog, setDialog] = useOpenDialog();
  const close = () => setDialog(null);

  function pick(room: string) {
    if (room === target) table.act({ type: "move", to: room });
    else setTarget(room);
  }

  const board = <Board target={target} onPick={pick} />;
  const dock = (
    <div class="stash-dock">
      <Scene />
      <Hand />
    </div>
  );
  const actions = table.promptId ? (
    <Actions target={target} onOpen={setDialog} />
  ) : (
    table.bots && <BotActions bots={table.bots} />
  );
  return (
    <>
      <TableLayout
        main={{ label: "Board", icon: Plan, content: board, calling: table.promptId !== null }}
        panels={[
          { id: "notes", label: "Notes", icon: Pencil, content: <Notes />, full: true },
          { id: "where", label: "Where", icon: Pin, content: <Whereabouts /> },
        ]}
        dock={dock}
        actions={actions}
      />
      {dialog === "accuse" && <AccuseDialog onClose={close} />}
      {dialog === "show" && <ShowDialog key={table.promptId} onClose={close} />}
      {dialog === "end" && <EndDialog onClose={close} />}
      {dialog === "ask" && <AskDialog onClose={close} />}
    </>
  );
}
