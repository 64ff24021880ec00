import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/useAction.ts";
import { type Fields, submitted } from "./forms.ts";
import { Fault } from "./Notices.tsx";

interface Props {
  title: string;
  verb: string;
  onSubmit: (fields: Fields, form: FormData) => Promise<unknown>;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, verb, onSubmit, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  const open = () => dialog.current?.showModal();
  const close = () => dialog.current?.close();
  useLayoutEffect(open, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose ?? open}>
      <form onSubmit={submitted((fields, form) => action.run(() => onSubmit(fields, form).then(onClose && close)))}>
        <h2>{title}</h2>
        {children}
        <Fault error={action.error} />
        <div class="row end">
          {onClose && (
            <button type="button" onClick={close}>
              Cancel
            </button>
          )}
          <button type="submit" class="primary" disabled={action.busy}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** A button that opens a form. */
export function DialogButton({ face, ...dialog }: Omit<Props, "onClose"> & { face: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {face}
      </button>
      {open && <FormDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
