import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "./client.ts";

export interface Answered<T> {
  /** While `loading`, the answer to the request before. */
  data?: T;
  error?: ApiError;
  loading: boolean;
  reload: () => void;
}

/** Asks again whenever the JSON of `request` changes, after `delay` ms without a further change. */
export function useAnswer<R, T>(request: R | undefined, ask: (request: R) => Promise<T>, delay = 0): Answered<T> {
  const [settled, setSettled] = useState<{ identity?: string; data?: T; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const identity = JSON.stringify(request);

  useEffect(() => {
    if (request === undefined) return setSettled({});
    let wanted = true;
    const timer = setTimeout(
      () =>
        ask(request).then(
          (data) => wanted && setSettled({ identity, data }),
          (error) => wanted && setSettled({ identity, error }),
        ),
      delay,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [identity, round]);

  const reload = () => setRound((last) => last + 1);
  if (request === undefined) return { loading: false, reload };
  const loading = settled.identity !== identity;
  return { data: settled.data, error: loading ? undefined : settled.error, loading, reload };
}
