import type { JSX } from "preact";
import type { FactGroup } from "../generated/FactGroup";

export function Facts({ groups }: { groups: FactGroup[] }): JSX.Element | null {
  if (groups.length === 0) return null;
  const hasChanges = groups.some(({ entries }) => entries.some(({ changed }) => changed));
  return (
    <>
      <h2>State {hasChanges && <small>marked: changed since the plan</small>}</h2>
      <dl class="facts">
        {groups.map(({ name, entries }) => (
          <div>
            <dt>{name}</dt>
            <dd>
              {entries.map(({ text, holds, changed }) => {
                if (!changed) return <span class={`chip ${holds ? "" : "false"}`}>{text}</span>;
                return (
                  <span class={`chip ${holds ? "added" : "deleted"}`}>{`${holds ? "+" : "−"} ${text}`}</span>
                );
              })}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
