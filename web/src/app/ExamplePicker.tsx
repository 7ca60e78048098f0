import type { JSX } from "preact";
import type { Origin } from "../generated/Origin";
import { useExamples } from "./useExamples";

export function ExamplePicker({ origin, title }: { origin: Origin | null; title: string }): JSX.Element {
  const examples = useExamples() ?? [];
  const current = examples.find(({ id }) => id === origin?.id)?.id ?? "";
  return (
    <select
      class="examples"
      aria-label="Example"
      value={current}
      onChange={(event) => (location.hash = `example=${event.currentTarget.value}`)}
    >
      {current === "" && <option value="">{title}</option>}
      {examples.map((example) => (
        <option value={example.id}>{example.id === current ? title : example.title}</option>
      ))}
    </select>
  );
}
