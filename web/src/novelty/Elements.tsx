import { Plus, X } from "lucide-preact";
import type { EditedElement } from "../api/schema.d.ts";
import { Check } from "../ui/Check.tsx";
import { elementName } from "./state.ts";

interface Props {
  elements: EditedElement[];
  onChange: (elements: EditedElement[]) => void;
}

export function Elements({ elements, onChange }: Props) {
  const heaviest = Math.max(1, ...elements.map(({ weight }) => weight ?? 0));
  return (
    <section aria-label="Elements">
      <h2>Elements</h2>
      {elements.map((element, index) => {
        const name = elementName(index);
        const edit = (changes: Partial<EditedElement>) => onChange(elements.with(index, { ...element, ...changes }));
        return (
          <fieldset key={name} class="element" aria-label={name}>
            <b>{name}</b>
            <textarea
              aria-label="Wording"
              value={element.text}
              required
              onInput={(event) => edit({ text: event.currentTarget.value })}
            />
            <div class="row">
              <label class="check">
                Weight
                <input
                  type="range"
                  max={heaviest}
                  step={0.01}
                  value={element.weight ?? 0}
                  onInput={(event) => edit({ weight: event.currentTarget.valueAsNumber })}
                />
              </label>
              <span class="figure">{element.weight?.toFixed(2)}</span>
              <Check
                label="Required"
                tip="Only documents that disclose it"
                checked={element.required}
                onChange={(required) => edit({ required })}
              />
              <button
                type="button"
                class="icon"
                title="Remove"
                disabled={elements.length === 1}
                onClick={() => onChange(elements.toSpliced(index, 1))}
              >
                <X />
              </button>
            </div>
          </fieldset>
        );
      })}
      <button
        type="button"
        class="link"
        onClick={() => onChange([...elements, { text: "", weight: heaviest / elements.length }])}
      >
        <Plus />
        Add an element
      </button>
    </section>
  );
}
