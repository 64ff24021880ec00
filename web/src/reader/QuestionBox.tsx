import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { submitted } from "../ui/forms.ts";
import { Fault } from "../ui/Notices.tsx";
import type { Target } from "./state.ts";

export function QuestionBox({ id, onGo }: { id: string; onGo: (target: Target) => void }) {
  const [asked, setAsked] = useState<{ question: string; at: number }>();
  const { data, error, loading } = useAnswer(asked, ({ question }) =>
    answer(api.POST("/v1/patents/{id}/ask", { params: { path: { id } }, body: { question } })),
  );
  useEffect(() => void (data?.answer && onGo(data.answer)), [data]);
  const reply = loading ? undefined : data;

  return (
    <section class="question" aria-label="Question">
      <h2>Ask this document</h2>
      <form onSubmit={submitted(({ question = "" }) => setAsked({ question, at: Date.now() }))}>
        <input
          name="question"
          aria-label="Your question"
          placeholder="What problem does it solve?"
          maxLength={500}
          autocomplete="off"
          required
        />
        <button type="submit">Ask</button>
      </form>
      <Fault error={error} />
      <div aria-live="polite">
        {loading && <p class="quiet">Reading…</p>}
        {reply && !reply.answer && <p class="quiet">No passage that was read answers this.</p>}
        {reply?.answer &&
          [reply.answer, ...reply.others].map((found) => (
            <button
              key={`${found.location} ${found.start}`}
              type="button"
              class="reply"
              onClick={() => onGo({ ...found })}
            >
              {found.text} <small>{found.location}</small>
            </button>
          ))}
      </div>
    </section>
  );
}
