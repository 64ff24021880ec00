import { Search } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EditedElement, NoveltyRequest } from "../api/schema.d.ts";
import { submitted } from "../ui/forms.ts";
import { Elements } from "./Elements.tsx";
import { Scope } from "./Scope.tsx";
import { type NoveltyState, searchClaim } from "./state.ts";

/** `US 11,234,567 B2`, or an id of the user's own such as `note-17`. */
const NUMBER = /^([A-Z]{0,4}\s?[\d\s,./-]{5,20}([A-Z]\d?)?|[!-~]*\d[!-~]*)$/i;

export function ClaimForm({ state, elements }: { state?: NoveltyState; elements?: EditedElement[] }) {
  const searched = state?.request.claim ?? state?.request.patent ?? "";
  const [text, setText] = useState(searched);
  const [draft, setDraft] = useState<NoveltyRequest>(state?.request ?? {});
  const change = (changes: NoveltyRequest) => setDraft({ ...draft, ...changes });
  const isNumber = NUMBER.test(text.trim());
  const sameText = text.trim() === searched;
  // Edits and marks belong to the claim that they were made for.
  const sameClaim = state !== undefined && sameText && draft.claim_number === state.request.claim_number;
  const editable = sameClaim && (draft.elements ?? elements);

  function submit() {
    const subject = isNumber
      ? { patent: text.trim(), claim: undefined }
      : { claim: text.trim(), patent: undefined, claim_number: undefined };
    if (sameClaim) searchClaim({ ...draft, ...subject }, state.marked);
    else searchClaim({ ...draft, ...subject, elements: undefined, like: undefined });
  }

  return (
    <form class="claim-form" onSubmit={submitted(submit)}>
      <label>
        Claim or patent number
        <textarea
          class={editable ? "settled" : "roomy"}
          value={text}
          required
          placeholder="A battery electrode comprising: a lithium oxide particle; and a coating 10 to 50 nm thick."
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !(isNumber || event.ctrlKey || event.metaKey)) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </label>
      <Scope request={draft} ofPatent={isNumber} onChange={change} />
      {editable && <Elements elements={editable} onChange={(edited) => change({ elements: edited })} />}
      <div class="row sticky">
        <button type="submit" class="primary">
          <Search />
          Find prior art
        </button>
        {sameClaim && state.request.elements && (
          <button type="button" onClick={() => searchClaim({ ...state.request, elements: undefined }, state.marked)}>
            Undo my edits
          </button>
        )}
      </div>
    </form>
  );
}
