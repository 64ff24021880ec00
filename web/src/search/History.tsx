import { recent, search, selectionOf } from "./state.ts";

export function History() {
  return (
    <section aria-label="History">
      <h2>History</h2>
      <div class="card choices">
        {recent.value.length === 0 && <p class="quiet">The searches that you make in this tab are listed here.</p>}
        {recent.value.map((past) => (
          <button key={past.asked} type="button" title={selectionOf(past).query} onClick={() => search(past)}>
            <code>{selectionOf(past).query}</code>
            <small>{new Date(past.asked).toLocaleTimeString(undefined, { timeStyle: "short" })}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
