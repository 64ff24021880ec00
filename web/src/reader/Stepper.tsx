import { ChevronDown, ChevronUp } from "lucide-preact";
import { count } from "../ui/format.ts";
import { useShortcuts } from "../ui/useShortcuts.ts";
import { anchor, type Target } from "./state.ts";

interface Props {
  noun: string;
  stops: Target[];
  target?: Target;
  onGo: (target: Target) => void;
  /** The keys for the previous and the next. */
  keys?: [string, string];
}

/** Goes round the stretches of one kind. */
export function Stepper({ noun, stops, target, onGo, keys }: Props) {
  const at = stops.findIndex(
    (stop) => target && anchor(stop) === anchor(target) && stop.start === target.start && stop.end === target.end,
  );
  const goTo = (place: number) => () => {
    const stop = stops.at(place % stops.length);
    if (stop) onGo({ ...stop });
  };
  const [previous, next] = [goTo(Math.max(at, 0) - 1), goTo(at + 1)];
  useShortcuts(keys ? { [keys[0]]: previous, [keys[1]]: next } : {});
  return (
    <span class="stepper">
      <span class="figure" aria-live="polite">
        {at >= 0 && `${count(at + 1)} of `}
        {count(stops.length)}
      </span>
      <button
        type="button"
        class="icon"
        title={`Previous ${noun}`}
        aria-keyshortcuts={keys?.[0]}
        disabled={stops.length === 0}
        onClick={previous}
      >
        <ChevronUp />
      </button>
      <button
        type="button"
        class="icon"
        title={`Next ${noun}`}
        aria-keyshortcuts={keys?.[1]}
        disabled={stops.length === 0}
        onClick={next}
      >
        <ChevronDown />
      </button>
    </span>
  );
}
