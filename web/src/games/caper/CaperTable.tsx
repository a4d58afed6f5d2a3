import { useLayoutEffect } from "preact/hooks";
import Handcuffs from "~icons/game-icons/handcuffs";
import Cards from "~icons/lucide/grid-3x3";
import { showPanel, TableLayout } from "../../table/TableLayout";
import { useAsking } from "./ask/useAsking";
import { Board } from "./Board";
import type { Controls } from "./controls";
import { useGuessing } from "./detective/useGuessing";
import { useSearching } from "./detective/useSearching";
import { Scene } from "./Scene";
import type { Caper } from "./table";
import { answering } from "./thief/answering";
import { usePlanning } from "./thief/usePlanning";
import { useStealing } from "./thief/useStealing";
import "./table.css";

function useControls(table: Caper): Controls {
  const asking = useAsking(table);
  const questioning = useGuessing(table, asking);
  const detective = useSearching(table, questioning);
  const planning = usePlanning(table);
  const stealing = useStealing(table);
  return detective ?? planning ?? stealing ?? answering(table) ?? {};
}

export function CaperTable({ table }: { table: Caper }) {
  const controls = useControls(table);
  useLayoutEffect(() => {
    if (table.promptId) showPanel(table.offer("guess") ? "board" : "main");
  }, [table.promptId]);

  return (
    <TableLayout
      main={{ label: "Cards", icon: Cards, content: <Scene table={table} controls={controls} /> }}
      panels={[
        { id: "board", label: "Interrogation", icon: Handcuffs, content: <Board table={table} /> },
      ]}
      dock={controls.dock && <div class="caper-dock">{controls.dock}</div>}
      actions={controls.actions}
    />
  );
}
