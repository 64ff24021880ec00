import type { RefObject } from "preact";
import { Marked, type Span } from "../ui/Marked.tsx";
import type { Completion } from "./completion.ts";
import { useCompletions } from "./useCompletions.ts";

interface Props {
  box: RefObject<HTMLTextAreaElement | null>;
  text: string;
  /** The code point at which the query goes wrong. */
  faultAt?: number;
  onInput: (text: string) => void;
}

function faultSpan(text: string, position: number): Span {
  const points = Array.from(text);
  const start = Math.min(position, points.length);
  const length = points.slice(start + 1).findIndex((point) => /[\s():]/.test(point));
  return { start, end: length < 0 ? Math.max(points.length, start + 1) : start + 1 + length, kind: "mistake" };
}

export function QueryBox({ box, text, faultAt, onInput }: Props) {
  const completions = useCompletions();
  const { options, active } = completions;

  function accept({ insert, from }: Completion) {
    if (!box.current) return;
    box.current.setRangeText(insert, from, box.current.selectionEnd, "end");
    onInput(box.current.value);
    completions.close();
  }

  function onKeyDown(event: KeyboardEvent) {
    const chosen = options[active];
    if (event.isComposing) return;
    if (options.length > 0 && event.key === "ArrowDown") completions.move(1);
    else if (options.length > 0 && event.key === "ArrowUp") completions.move(-1);
    else if (chosen && (event.key === "Enter" || event.key === "Tab")) accept(chosen);
    else if (event.key === "Escape") completions.close();
    else if (event.key === "Enter" && !event.shiftKey) {
      completions.close();
      box.current?.form?.requestSubmit();
    } else return;
    event.preventDefault();
  }

  // A textarea cannot mark part of its text, so a copy behind it does. The copy also gives the box its height.
  return (
    <div class="query-box">
      <div class="query-layers">
        <div aria-hidden="true">
          <Marked text={`${text} `} spans={faultAt === undefined ? [] : [faultSpan(text, faultAt)]} />
        </div>
        <textarea
          ref={box}
          rows={1}
          value={text}
          spellcheck={false}
          placeholder="Words, ranges and fields, such as claims:(thickness WITH 10-50 nm)"
          aria-label="Query"
          aria-describedby="query-reading"
          aria-invalid={faultAt !== undefined}
          aria-autocomplete="list"
          aria-controls="completions"
          aria-activedescendant={options[active] && `completion-${active}`}
          onKeyDown={onKeyDown}
          onBlur={completions.close}
          onClick={completions.close}
          onInput={({ currentTarget: { value, selectionEnd } }) => {
            onInput(value);
            completions.open(value.slice(0, selectionEnd));
          }}
        />
      </div>
      <div id="completions" class="completions" role="listbox" aria-label="Completions" hidden={options.length === 0}>
        {options.map((option, index) => (
          <div
            key={option.kind + option.text}
            id={`completion-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              accept(option);
            }}
          >
            <small>{option.kind}</small> <span>{option.text}</span> <small>{option.note}</small>
          </div>
        ))}
      </div>
    </div>
  );
}
