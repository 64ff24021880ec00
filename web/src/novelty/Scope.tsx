import type { NoveltyRequest } from "../api/schema.d.ts";
import { Check } from "../ui/Check.tsx";

interface Props {
  request: NoveltyRequest;
  /** Whether a stored patent is searched, which brings its claims, dates and family. */
  ofPatent: boolean;
  onChange: (changes: NoveltyRequest) => void;
}

const SIZES = [10, 25, 50, 100];

export function Scope({ request, ofPatent, onChange }: Props) {
  return (
    <div class="scope">
      <label>
        Published before
        <input
          type="date"
          value={request.before ?? ""}
          onInput={(event) => onChange({ before: event.currentTarget.value || undefined })}
        />
      </label>
      <label>
        Documents
        <select
          value={request.size ?? SIZES[0]}
          onChange={(event) => onChange({ size: Number(event.currentTarget.value) })}
        >
          {SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      {ofPatent && (
        <label>
          Claim no.
          <input
            type="number"
            min={1}
            placeholder="First"
            value={request.claim_number ?? ""}
            onInput={(event) => onChange({ claim_number: event.currentTarget.valueAsNumber || undefined })}
          />
        </label>
      )}
      <label class="wide">
        Filter
        <input
          value={request.filter ?? ""}
          placeholder="Any query, such as ipc:H01M"
          onInput={(event) => onChange({ filter: event.currentTarget.value || undefined })}
        />
      </label>
      <div class="row wide">
        <Check
          label="Thorough"
          tip="Reranks with a transformer, which is slower"
          checked={request.depth === "thorough"}
          onChange={(thorough) => onChange({ depth: thorough ? "thorough" : "fast" })}
        />
        {ofPatent && (
          <Check
            label="Later documents"
            checked={request.cutoff === false}
            onChange={(later) => onChange({ cutoff: !later })}
          />
        )}
        {ofPatent && (
          <Check label="Its own family" checked={request.family} onChange={(family) => onChange({ family })} />
        )}
      </div>
    </div>
  );
}
