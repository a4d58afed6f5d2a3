import { useTableContext } from "./context";

/** This seat's private notes, laid over `initial`. They follow the player from device to device. */
export function useNotes<N extends object>(initial: N): [N, (change: (notes: N) => N) => void] {
  const { notes } = useTableContext();

  function update(change: (notes: N) => N): void {
    const kept = notes.peek();
    const changed = change({ ...initial, ...kept });
    // A default that nobody chose must not overwrite a choice made on another device.
    const chosen = Object.entries(changed).filter(
      ([key, value]) => key in kept || value !== initial[key as keyof N],
    );
    notes.value = Object.fromEntries(chosen);
  }

  return [{ ...initial, ...notes.value }, update];
}
