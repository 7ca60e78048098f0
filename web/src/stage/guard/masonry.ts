// The stuff that the castle is made of.

import { mix, palette } from "../palette";
import { box, scatter } from "../shapes";
import type { Context } from "./layout";

/** Turns a colour by daylight into the same by moonlight, or by torchlight. */
export type Tint = (colour: string) => string;

export const STONE = {
  top: palette.white,
  face: mix(palette.stone, palette.mist, 0.45),
  shade: mix(palette.stone, palette.slate, 0.3),
};
export const SHADOW = "rgb(27 34 56 / 0.22)";

/** A face of stone, with a scattering of blocks that stand out. */
export function wall(context: Context, tint: Tint, colour: string, [x, y, width, height]: Rect): void {
  box(context, tint(colour), x, y, width, height);
  for (let row = 0; (row + 1) * 19 < height; row++) {
    for (let left = 5 + (row % 2) * 17; left + 34 < width; left += 35) {
      const luck = scatter((x + left) * 131 + y + row * 7);
      if (luck < 0.45) continue;
      const block = tint(mix(colour, luck > 0.75 ? palette.white : palette.slate, 0.2));
      box(context, block, x + left, y + 4 + row * 19, 31, 15, 4);
    }
  }
}

type Rect = readonly [x: number, y: number, width: number, height: number];

/** Merlons that stand on a line, with one at each end. */
export function battlements(context: Context, tint: Tint, colour: string, [x, y, width, height]: Rect): void {
  const gaps = Math.round((width - 28) / 48);
  for (let index = 0; index <= gaps; index++) {
    const left = x + (index * (width - 28)) / gaps;
    box(context, tint(colour), left, y - height, 28, height + 1, [3, 3, 0, 0]);
    box(context, tint(STONE.top), left, y - height, 28, 6, [3, 3, 0, 0]);
  }
}

/** A round-headed opening, from the middle of its sill. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;
