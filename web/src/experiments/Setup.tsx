import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { SearchMenu } from "../generated/SearchMenu";
import type { Lab } from "./lab";

interface Props {
  lab: Lab;
  problems: string[];
  menu: SearchMenu;
  /** The way to add problems. */
  children: ComponentChildren;
}

/** What to run, and within what limits. */
export function Setup({ lab, problems, menu, children }: Props): JSX.Element {
  const others = (names: string[]): string[] => problems.filter((name) => !names.includes(name));
  return (
    <div class="setup">
      <Ticks
        legend="Problems"
        options={problems.map((name) => [name, ""])}
        ticked={others(lab.skippedProblems.value)}
        onChange={(ticked) => (lab.skippedProblems.value = others(ticked))}
      >
        {children}
      </Ticks>
      <Ticks
        legend="Searches"
        options={menu.searches.map(({ name, title }) => [name, title])}
        ticked={lab.ticked(menu)}
        onChange={(ticked) => (lab.searches.value = ticked)}
      />
      {menu.heuristics.length > 0 && (
        <Ticks
          legend="Heuristics"
          options={menu.heuristics}
          ticked={lab.heuristics.value}
          onChange={(ticked) => (lab.heuristics.value = ticked)}
        />
      )}
      <fieldset class="limits">
        <legend>Limits for each run</legend>
        <Limit label="Time" unit="s" options={[1, 3, 10, 30, 60, 300, 600]} value={lab.seconds} />
        <Limit label="Memory" unit="MiB" options={[16, 64, 256, 512, 1024]} value={lab.megabytes} />
      </fieldset>
    </div>
  );
}

interface TicksProps {
  legend: string;
  /** Each name, and what it stands for. */
  options: [string, string][];
  ticked: string[];
  onChange: (ticked: string[]) => void;
  children?: ComponentChildren;
}

function Ticks({ legend, options, ticked, onChange, children }: TicksProps): JSX.Element {
  const names = options.map(([name]) => name);
  const hasAll = names.every((name) => ticked.includes(name));
  const flip = (flipped: string): void =>
    onChange(names.filter((name) => ticked.includes(name) !== (name === flipped)));
  return (
    <fieldset class={legend.toLowerCase() + "-ticks"}>
      <legend>{legend}</legend>
      {names.length > 2 && (
        <button
          type="button"
          class="link all"
          aria-label={`${hasAll ? "None of the" : "All"} ${legend.toLowerCase()}`}
          onClick={() => onChange(hasAll ? [] : names)}
        >
          {hasAll ? "None" : "All"}
        </button>
      )}
      {options.map(([name, title]) => (
        <label key={name} title={title}>
          <input type="checkbox" checked={ticked.includes(name)} onChange={() => flip(name)} />
          <code>{name}</code>
        </label>
      ))}
      {children}
    </fieldset>
  );
}

interface LimitProps {
  label: string;
  unit: string;
  options: number[];
  value: Signal<number>;
}

function Limit({ label, unit, options, value }: LimitProps): JSX.Element {
  return (
    <select
      aria-label={`${label} limit`}
      value={value.value}
      onChange={({ currentTarget }) => (value.value = Number(currentTarget.value))}
    >
      {options.map((option) => (
        <option value={option}>
          {option} {unit}
        </option>
      ))}
    </select>
  );
}
