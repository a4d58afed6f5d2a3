import { useEffect, useState } from "preact/hooks";
import Broom from "~icons/game-icons/broom";
import Envelope from "~icons/game-icons/envelope";
import Desk from "~icons/game-icons/spy";
import Pen from "~icons/lucide/notebook-pen";
import { showPanel, TableLayout } from "../../table/TableLayout";
import { Button } from "../../ui/Button";
import { Arrange } from "./Arrange";
import { type Sheet, Sheets } from "./dialogs/Sheets";
import { Middle } from "./Middle";
import { Notes } from "./notes/Notes";
import { NotebookContext, useOpenNotebook } from "./notes/notebook";
import { Player } from "./Player";
import { others, type Secrets } from "./table";
import "./table.css";
import "./hand.css";

export function SecretsTable({ table }: { table: Secrets }) {
  const notebook = useOpenNotebook(table);
  // A sheet belongs to the prompt at which it was opened, so the clock overtakes it.
  const [opened, setOpened] = useState<{ sheet: Sheet; prompt: string | null } | null>(null);
  const sheet = opened?.prompt === table.promptId && opened.sheet;
  const open = (sheet: Sheet) => setOpened({ sheet, prompt: table.promptId });

  useEffect(() => {
    setOpened((last) => (last?.prompt === table.promptId ? last : null));
    if (table.promptId && (!table.view.taken.length || table.offer("expose"))) showPanel("main");
  }, [table.promptId]);

  if (table.offer("arrange")) return <Arrange table={table} />;

  const collect = () =>
    table.view.pool > 1 ? table.act({ type: "collect" }) : open({ kind: "last" });
  const seats = others(table);
  const board = (
    <div class="secrets-board" data-others={seats.length}>
      {seats.map((seat) => (
        <Player key={seat} seat={seat} open={open} />
      ))}
      <Middle collect={collect} open={open} />
    </div>
  );
  const actions = table.offer("end") && (
    <>
      {table.offer("collect") && (
        <Button kind="primary" icon={Envelope} onClick={collect}>
          Collect
        </Button>
      )}
      {table.offer("cover") && (
        <Button icon={Broom} aria-label="Cover your tracks" onClick={() => open({ kind: "cover" })}>
          Cover
        </Button>
      )}
      <Button onClick={() => table.act({ type: "end" })}>End turn</Button>
    </>
  );
  const notes = notebook && <Notes notebook={notebook} />;

  return (
    <NotebookContext.Provider value={notebook}>
      <TableLayout
        main={{ label: "Table", icon: Desk, content: board }}
        panels={notes ? [{ id: "notes", label: "Notes", icon: Pen, content: notes }] : []}
        dock={
          table.seat !== null && (
            <div class="secrets-dock">
              <Player seat={table.seat} open={open} />
            </div>
          )
        }
        actions={actions}
      />
      {sheet && <Sheets sheet={sheet} open={open} close={() => setOpened(null)} />}
    </NotebookContext.Provider>
  );
}
