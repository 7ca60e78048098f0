import type { JSX } from "preact";
import { target } from "../breakpoints/targets";
import type { FactEntry } from "../generated/FactEntry";
import type { FactGroup } from "../generated/FactGroup";

function look({ holds, standsOut, changed }: FactEntry): string {
  if (changed) return holds ? "added" : "deleted";
  if (!holds) return "false";
  return standsOut ? "true" : "";
}

export function Chip({ entry }: { entry: FactEntry }): JSX.Element {
  return <span class={`chip ${look(entry)}`}>{entry.text}</span>;
}

export function Facts({ groups }: { groups: FactGroup[] }): JSX.Element | null {
  if (groups.length === 0) return null;
  const hasChanges = groups.some(({ entries }) => entries.some(({ changed }) => changed));
  return (
    <>
      <h2>State {hasChanges && <small>marked: what has changed</small>}</h2>
      <FactList groups={groups} />
    </>
  );
}

export function FactList({ groups }: { groups: FactGroup[] }): JSX.Element {
  return (
    <dl class="facts">
      {groups.map(({ name, entries }) => (
        <div>
          <dt title="Stop when this changes" {...target({ kind: "fact", pattern: name, becomes: null })}>
            {name}
          </dt>
          <dd>
            {entries.map((entry) => (
              <Chip entry={entry} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
