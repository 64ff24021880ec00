import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { type Completion, complete } from "./completion.ts";

const PAUSE_MS = 120;

/** The list under the query box, and the option that the arrow keys have reached. */
export function useCompletions() {
  const [{ before, active }, setState] = useState<{ before?: string; active: number }>({ active: -1 });
  const fields = useAnswer("fields", () => answer(api.GET("/v1/fields"))).data ?? [];
  const found = useAnswer(before ? { before, fields } : undefined, (typed) => complete(typed.before, fields), PAUSE_MS);
  const options: Completion[] = (!found.loading && found.data) || [];
  return {
    options,
    active,
    open: (text: string) => setState({ before: text, active: -1 }),
    close: () => setState({ active: -1 }),
    move: (step: 1 | -1) =>
      setState({ before, active: (Math.max(active, step > 0 ? -1 : 0) + step + options.length) % options.length }),
  };
}
