import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { clamp } from "../stage/shapes";
import type { Motion } from "./subject";

/** The first and the last tick or step of a film. */
export function Span({ motion, span }: { motion: Motion; span: Signal<[number, number]> }): JSX.Element {
  const [least, most] = motion.bounds;
  const end = (side: 0 | 1): JSX.Element => (
    <input
      type="number"
      aria-label={`${side === 0 ? "First" : "Last"} ${motion.unit}`}
      min={least}
      max={most}
      value={span.value[side]}
      onChange={({ currentTarget }) => {
        const value = clamp(Math.round(currentTarget.valueAsNumber || 0), least, most);
        span.value = side === 0 ? [value, span.value[1]] : [span.value[0], value];
      }}
    />
  );
  return (
    <span class="span">
      {motion.unit}s {end(0)} to {end(1)}
    </span>
  );
}
