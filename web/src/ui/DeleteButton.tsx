import { Trash2 } from "lucide-preact";
import { DialogButton } from "./FormDialog.tsx";

export function DeleteButton({
  name,
  loss,
  onDelete,
}: {
  name: string;
  loss: string;
  onDelete: () => Promise<unknown>;
}) {
  return (
    <DialogButton
      face={
        <>
          <Trash2 />
          Delete
        </>
      }
      title={`Delete “${name}”?`}
      verb="Delete for good"
      onSubmit={onDelete}
    >
      <p>{loss}</p>
    </DialogButton>
  );
}
