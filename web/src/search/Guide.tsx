import { History } from "./History.tsx";
import { search } from "./state.ts";

const EXAMPLES = {
  "examples:(150-200 K)": "A range, in any unit, in one section",
  "anneal* NEAR8 500-600 °C": "A word within eight words of a value",
  "claims:(thickness WITH 10-50 nm)": "Both in one sentence of a claim",
  "of(Mg, 0.2-0.3 wt%) SAME of(Si, 6-9%)": "An alloy’s composition, in one paragraph",
  "advantage:(capacity OR lifetime)": "Only where an advantage is stated",
  'title,abstract:"fuel cell*" NOT vehicle': "A phrase, truncated, less a word",
  "ipc:H01M AND published:[2020 TO *]": "A class and a period",
};

export function Guide() {
  return (
    <div class="page guide">
      <section>
        <h2>Ways to search</h2>
        <div class="card choices">
          {Object.entries(EXAMPLES).map(([text, meaning]) => (
            <button key={text} type="button" onClick={() => search({ text, filters: [], dialect: "default" })}>
              <code>{text}</code>
              <small>{meaning}</small>
            </button>
          ))}
        </div>
        <p class="quiet">
          <kbd>/</kbd> goes to the query, <kbd>j</kbd> and <kbd>k</kbd> step through the hits, and <kbd>Enter</kbd>{" "}
          opens one.
        </p>
      </section>
      <History />
    </div>
  );
}
