import { useLayoutEffect } from "preact/hooks";

/** Single keys that act while nothing is being typed. */
export function useShortcuts(actions: Record<string, () => void>) {
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest("input:not([type=checkbox]), textarea, select, dialog");
      const action = actions[event.key];
      if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}
