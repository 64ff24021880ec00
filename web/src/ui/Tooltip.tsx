import { useEffect, useState } from "preact/hooks";

/** Shows the `data-tip` of whatever is under the pointer. One element serves a document's thousands of quantities. */
export function Tooltip() {
  const [tip, setTip] = useState<{ text: string; left: number; top: number }>();
  useEffect(() => {
    const show = ({ target, clientX, clientY }: PointerEvent) => {
      const text = (target as Element).closest<HTMLElement>("[data-tip]")?.dataset.tip;
      setTip(text ? { text, left: clientX, top: clientY } : undefined);
    };
    addEventListener("pointerover", show);
    return () => removeEventListener("pointerover", show);
  }, []);
  if (!tip) return null;
  return (
    <div class="tooltip" role="tooltip" style={{ "--left": `${tip.left}px`, "--top": `${tip.top}px` }}>
      {tip.text}
    </div>
  );
}
