import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Breakpoint } from "../generated/Breakpoint";
import type { BreakpointReview } from "../generated/BreakpointReview";

const CHANGES = { changes: null, "becomes true": true, "becomes false": false } as const;
const ANY_PLAN = "any plan";

interface Props {
  offers: BreakpointReview;
  onAdd: (breakpoint: Breakpoint) => void;
}

/** Sets a breakpoint on a fact, an event or a phase. */
export function AddForm({ offers: { facts, events, plans, phases }, onAdd }: Props): JSX.Element {
  const kinds = ["Fact", "Event", ...(phases.length > 0 ? ["Phase"] : [])];
  const [picks, setPicks] = useState<Partial<Record<string, string>>>({});
  const [pattern, setPattern] = useState("");
  /** A select, and its value. An edit may have taken away what was picked. */
  const choice = (label: string, options: string[]): [JSX.Element, string] => {
    const value = options.find((option) => option === picks[label]) ?? options[0] ?? "";
    const select = (
      <select
        key={label}
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => setPicks({ ...picks, [label]: currentTarget.value })}
      >
        {options.map((option) => (
          <option>{option}</option>
        ))}
      </select>
    );
    return [select, value];
  };
  const [kindField, kind] = choice("Stop on", kinds);
  const [changeField, change] = choice("Change", Object.keys(CHANGES));
  const [eventField, name] = choice("Event", events);
  const [planField, plan] = choice("Plan", [ANY_PLAN, ...plans]);
  const [phaseField, phase] = choice("Phase", phases);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (kind === "Event") onAdd({ kind: "event", name });
    else if (kind === "Phase") onAdd({ kind: "phase", phase, plan: plan === ANY_PLAN ? null : plan });
    else onAdd({ kind: "fact", pattern: pattern.trim(), becomes: CHANGES[change as keyof typeof CHANGES] });
    setPattern("");
  };
  const patternField = (
    <input
      aria-label="Fact"
      list="breakpoint-facts"
      placeholder={facts[0]}
      required
      pattern=".*\S.*"
      maxLength={200}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={pattern}
      onInput={({ currentTarget }) => setPattern(currentTarget.value)}
    />
  );
  return (
    <form onSubmit={submit}>
      {kindField}
      {kind === "Fact" && [patternField, changeField]}
      {kind === "Event" && eventField}
      {kind === "Phase" && [planField, phaseField]}
      <button class="outlined">Add</button>
      <datalist id="breakpoint-facts">
        {facts.map((fact) => (
          <option value={fact} />
        ))}
      </datalist>
    </form>
  );
}
