import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameModule, Table } from "./module";

export const TableContext = createContext<{ table: Table; game: GameModule } | null>(null);

export function useTableContext() {
  const context = useContext(TableContext);
  if (!context) throw new Error("This component belongs inside a table.");
  return context;
}

/** The table that the game's `Table`, `Ending` or `Review` was given, from anywhere below them. */
export function useTable<V, E>(): Table<V, E> {
  return useTableContext().table as Table<V, E>;
}
