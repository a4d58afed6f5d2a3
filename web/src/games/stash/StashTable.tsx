import { useLayoutEffect, useState } from "preact/hooks";
import Plan from "~icons/lucide/map";
import Pin from "~icons/lucide/map-pin";
import Pencil from "~icons/lucide/notebook-pen";
import { showPanel, TableLayout } from "../../table/TableLayout";
import { Actions, type Opened } from "./Actions";
import { Board } from "./board/Board";
import { AccuseDialog } from "./dialogs/AccuseDialog";
import { AskDialog } from "./dialogs/AskDialog";
import { OutDialog } from "./dialogs/OutDialog";
import { ShowDialog } from "./dialogs/ShowDialog";
import { Hand } from "./Hand";
import { Notes } from "./notes/Notes";
import { Scene } from "./Scene";
import type { Stash } from "./table";
import { Whereabouts } from "./Whereabouts";
import "./table.css";

/** A choice that belongs to one prompt. It lapses with the prompt, so the clock overtakes it. */
function useDraft<T>({ promptId }: Stash, initial: T | null = null) {
  const [draft, setDraft] = useState<{ promptId: string | null; value: T | null }>();
  const value = draft?.promptId === promptId ? draft.value : initial;
  return [value, (next: T | null) => setDraft({ promptId, value: next })] as const;
}

export function StashTable({ table }: { table: Stash }) {
  const [target, setTarget] = useDraft<string>(table);
  const [dialog, setDialog] = useDraft<Opened>(table, table.offer("show") ? "show" : null);
  const close = () => setDialog(null);

  const moving = Boolean(table.offer("move"));
  useLayoutEffect(() => {
    if (moving) showPanel("main");
  }, [moving]);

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
  return (
    <>
      <TableLayout
        main={{ label: "Board", icon: Plan, content: board }}
        panels={[
          { id: "notes", label: "Notes", icon: Pencil, content: <Notes /> },
          { id: "where", label: "Where", icon: Pin, content: <Whereabouts /> },
        ]}
        dock={dock}
        actions={table.promptId && <Actions target={target} onOpen={setDialog} />}
      />
      {dialog === "ask" && <AskDialog onClose={close} />}
      {dialog === "accuse" && <AccuseDialog onClose={close} />}
      {dialog === "show" && <ShowDialog key={table.promptId} onClose={close} />}
      <OutDialog />
    </>
  );
}
