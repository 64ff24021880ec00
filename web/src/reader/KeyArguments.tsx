import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Role } from "../api/schema.d.ts";
import { label, percent } from "../ui/format.ts";
import { Stepper } from "./Stepper.tsx";
import { argumentsOf } from "./spans.ts";
import type { Patent } from "./state.ts";
import { passagesOf, type Target, TEXT_FIELDS } from "./state.ts";

const ROLES: Role[] = ["problem", "solution", "advantage"];

interface Props {
  patent: Patent;
  threshold: Signal<number>;
  target?: Target;
  onGo: (target: Target) => void;
}

export function KeyArguments({ patent, threshold, target, onGo }: Props) {
  const sentences = useMemo(
    () =>
      TEXT_FIELDS.flatMap((field) =>
        passagesOf(patent, field).flatMap((passage, index) =>
          argumentsOf(passage, threshold.value).map((one) => ({ ...one, field, index })),
        ),
      ),
    [patent, threshold.value],
  );
  return (
    <section class="arguments" aria-label="Key arguments">
      <h2>Key arguments</h2>
      {ROLES.map((role) => (
        <div key={role} class="row">
          <mark class={role}>{label(role)}</mark>
          <Stepper noun={role} stops={sentences.filter((one) => one.role === role)} target={target} onGo={onGo} />
        </div>
      ))}
      <label class="check">
        Probability above
        <input
          type="range"
          min={0.5}
          max={1}
          step={0.05}
          value={threshold.value}
          onInput={(event) => (threshold.value = event.currentTarget.valueAsNumber)}
        />
        <span class="figure">{percent(threshold.value)}</span>
      </label>
    </section>
  );
}
