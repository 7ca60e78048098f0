import type { JSX } from "preact";
import type { Art } from "../art";
import { palette } from "../palette";

/** A drawing of the stage, for a button. `box` is the part to show, in its own units. */
export function Sprite({ art, box = "-20 -20 40 40" }: { art: Art; box?: string }): JSX.Element {
  const outline: Art = art.map(([, path, width = 0]) => [palette.ink, path, width + 2.6]);
  return (
    <svg class="spy-sprite" viewBox={box} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      {[...outline, ...art].map(([colour, path, width]) =>
        width === undefined ? (
          <path d={path} fill={colour} />
        ) : (
          <path d={path} fill="none" stroke={colour} stroke-width={width} />
        ),
      )}
    </svg>
  );
}
