import { useState } from "preact/hooks";

/** Runs what a button starts, and keeps its failure for display. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });

  async function run(action: () => Promise<unknown>) {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    }
  }

  return { ...state, run };
}
