import type { TargetedEvent } from "preact";

export type Fields = Record<string, string | undefined>;

/** A form's submit handler, which is given the named fields. */
export const submitted =
  (handle: (fields: Fields, form: FormData) => void) => (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    handle(Object.fromEntries(form) as Fields, form);
  };
