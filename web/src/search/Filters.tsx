import { X } from "lucide-preact";
import { type Filter, search } from "./state.ts";

export function Filters({ filters }: { filters: Filter[] }) {
  if (filters.length === 0) return null;
  return (
    <div class="row">
      <span class="quiet">Narrowed to</span>
      {filters.map((filter) => (
        <button
          key={filter.query}
          type="button"
          class="chip"
          title={filter.query}
          aria-label={`Remove ${filter.label}`}
          onClick={() => search({ filters: filters.filter((other) => other !== filter) })}
        >
          {filter.label}
          <X />
        </button>
      ))}
    </div>
  );
}
