import Undo from "~icons/lucide/undo-2";
import { IconButton } from "../../../ui/Button";
import { useCursor } from "./cursor";
import { useWriting } from "./useSheet";

export function UndoButton() {
  const { undos } = useCursor();
  const { undo } = useWriting();
  return (
    <IconButton
      icon={Undo}
      label="Undo the last mark"
      aria-disabled={!undos.value.length}
      onClick={undo}
    />
  );
}
