import { useState } from "preact/hooks";
import type { Bin } from "../api/schema.d.ts";
import { counted } from "../ui/format.ts";
import { amount } from "../ui/quantities.ts";

type Range = Pick<Bin, "low" | "high">;

const MOST_TICKS = 5;

export function binText({ low, high }: Range, unit: string): string {
  if (low === null) return `below ${amount(high ?? Infinity)} ${unit}`;
  return high === null ? `from ${amount(low)} ${unit}` : `${amount(low)} to ${amount(high)} ${unit}`;
}

/** Drag across the bars. By keyboard, Enter takes one bar, and Shift with an arrow takes in its neighbours first. */
export function Histogram({ bins, unit, onSelect }: { bins: Bin[]; unit: string; onSelect: (range: Range) => void }) {
  const [drag, setDrag] = useState<[number, number]>();
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const stride = Math.ceil(bins.length / MOST_TICKS);

  function finish(ends: [number, number]) {
    setDrag(undefined);
    onSelect({ low: bins[Math.min(...ends)]?.low ?? null, high: bins[Math.max(...ends)]?.high ?? null });
  }

  function barUnder({ currentTarget, clientX }: PointerEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return Math.max(0, Math.min(bins.length - 1, Math.floor(((clientX - left) / width) * bins.length)));
  }

  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter" || event.key === " ") finish(drag ?? [index, index]);
    if (event.key === "Escape") setDrag(undefined);
    if (!step || !bins[index + step]) return;
    setDrag(event.shiftKey ? [drag?.[0] ?? index, index + step] : undefined);
    ((event.currentTarget as Element).parentElement?.children[index + step] as HTMLElement | undefined)?.focus();
  }

  return (
    <div
      class="histogram"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([barUnder(event), barUnder(event)]);
      }}
      onPointerMove={(event) => drag && event.buttons && setDrag([drag[0], barUnder(event)])}
      onPointerUp={(event) => drag && finish([drag[0], barUnder(event)])}
    >
      {bins.map((bin, index) => {
        const text = `${binText(bin, unit)}: ${counted(bin.count, "hit")}`;
        return (
          <button
            key={bin.query}
            type="button"
            aria-label={text}
            aria-pressed={drag !== undefined && Math.min(...drag) <= index && index <= Math.max(...drag)}
            data-tip={text}
            data-tick={bin.low !== null && (index - 1) % stride === 0 ? amount(bin.low) : undefined}
            style={{ "--share": bin.count / most }}
            onKeyDown={(event) => onKeyDown(event, index)}
          />
        );
      })}
    </div>
  );
}
