import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../timeline/session";
import { groupsOf, useExamples } from "./useExamples";

export function ExamplePicker({ session, title }: { session: Session; title: string }): JSX.Element {
  // The scenario has the worker to itself until it is open.
  const isOpen = useComputed(() => session.view.value !== null || session.waitingSince.value === null).value;
  const [examples, { origin }] = [useExamples(isOpen), session.scenario.peek()];
  const current =
    (typeof examples === "string" ? [] : examples).find(({ id }) => id === origin?.id)?.id ?? "";
  return (
    <select
      class="examples"
      aria-label="Example"
      value={current}
      onChange={(event) => (location.hash = `example=${event.currentTarget.value}`)}
    >
      {current === "" && <option value="">{title}</option>}
      {groupsOf(examples).map(([group, members]) => (
        <optgroup label={group}>
          {members.map((example) => (
            <option value={example.id}>{example.id === current ? title : example.title}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
