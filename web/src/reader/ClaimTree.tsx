import type { ClaimNode } from "../api/schema.d.ts";
import type { Patent, Target } from "./state.ts";

/** `3. The battery of claim 1, wherein `, which the tree shows by its shape. */
const OPENING = /^[\d\s.–-]*(.{0,150}?\bclaims? \d+(,? (or|to) \d+)?,? ((wherein|further comprising):? )?)?/;
const GIST_LENGTH = 120;

export function ClaimTree({
  patent,
  claims,
  onGo,
}: {
  patent: Patent;
  claims: ClaimNode[];
  onGo: (target: Target) => void;
}) {
  if (claims.length === 0) return null;
  const nodes = claims.map((claim, index) => ({ ...claim, index }));
  // A claim hangs from its first parent. Numbers start again in each language, so the nearest one before it is meant.
  const below = Map.groupBy(nodes, ({ parents, index }) =>
    claims.findLastIndex(({ number }, other) => other < index && number === parents[0]),
  );

  const branch = (parent: number) =>
    below.has(parent) && (
      <ul>
        {below.get(parent)?.map(({ number, index, parents, cancelled }) => (
          <li key={index}>
            <button type="button" onClick={() => onGo({ field: "claims", index })}>
              <span>
                <b>{number}</b>{" "}
                {cancelled ? (
                  <small>cancelled</small>
                ) : (
                  patent.claims?.[index]?.text.replace(OPENING, "").slice(0, GIST_LENGTH)
                )}
              </span>
              {parents.length > 1 && (
                <small title={`Depends on claims ${parents.join(", ")}`}>+{parents.length - 1}</small>
              )}
            </button>
            {branch(index)}
          </li>
        ))}
      </ul>
    );

  return (
    <nav class="contents" aria-label="Claim tree">
      <h2>Claim tree</h2>
      {branch(-1)}
    </nav>
  );
}
