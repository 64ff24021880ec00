import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../../../web/src/api/schema.d.ts";
import type { Field } from "../messages.ts";
import { answerOf, api, type Server } from "../server.ts";
import { Outcome, useTask } from "../task.tsx";
import { Excerpt } from "./Excerpt.tsx";
import { spansIn } from "./findings.ts";
import type { Tab } from "./tab.ts";

const MOST_ANSWERS = 3;

// A page's text has no title, so no answer lies in one.
const placeOf = (answer: Answer) => spansIn(answer.paragraph, answer.field as Field, answer.index)(answer);

export function Question({ tab, server }: { tab: Tab; server: Server }) {
  const [question, setQuestion] = useState("");
  const [task, run] = useTask<{ answers: Answer[]; read: number }>();

  async function ask() {
    const body = { question, document: tab.text };
    const { answer, others, read } = await answerOf(api(server).POST("/v1/ask", { body }));
    return { answers: answer ? [answer, ...others].slice(0, MOST_ANSWERS) : [], read: read.length };
  }

  function submit(event: Event) {
    event.preventDefault();
    run(ask());
  }

  const best = task.value?.answers[0];
  useEffect(() => {
    if (best) tab.show(placeOf(best));
  }, [best, tab]);

  return (
    <section>
      <h2 id="ask">Ask this page</h2>
      <form class="row" onSubmit={submit}>
        <input
          aria-labelledby="ask"
          required
          pattern=".*\S.*"
          placeholder="Such as: what is the seal made of?"
          value={question}
          onInput={(event) => setQuestion(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Ask
        </button>
      </form>
      <Outcome task={task} busy="Looking for the answer… The first question also loads the model.">
        {({ answers, read }) =>
          answers.length ? (
            <ol class="places answers" aria-label="Answers">
              {answers.map((answer) => (
                <li key={answer}>
                  <button type="button" onClick={() => tab.show(placeOf(answer))}>
                    <Excerpt text={answer.paragraph} span={placeOf(answer)} />
                  </button>
                </li>
              ))}
            </ol>
          ) : (
            <p class="quiet">No answer in the {read} likeliest passages. The page may still hold one.</p>
          )
        }
      </Outcome>
    </section>
  );
}
