// A home is narrow, with a steep roof and a bed on its sign.

import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";
import { cycle } from "../town";
import { type Building, door, frames, glazing } from "./building";
import { bed, roundSign } from "./signs";

const ROOFS = ["M-39-52L0-88L39-52z", "M-39-52l17-31h44l17 31z", "M-38-52l10-22L0-87l28 13l10 22z"];
const DOORS = [palette.navy, palette.bark, palette.teal, palette.ink];

export function home(variant: number): Building {
  const panes = glazing(15, [-31, -21, 0, 21], [-6, -21, 21]);
  const roof = cycle(ROOFS, variant);
  const slates = mix(palette.blue, palette.navy, 0.2 + (variant % 2) * 0.3);
  const chimney = { x: variant % 2 ? -20 : 20, y: -88 };
  return {
    reach: 36,
    height: 88,
    ...panes,
    chimney,
    paint(context) {
      box(context, palette.navy, chimney.x - 4.5, chimney.y, 9, 28, 1.5);
      box(context, mix(palette.blue, palette.sky, 0.45), -34, -54, 68, 54);
      box(context, palette.blue, -34, -3, 68, 3);
      shape(context, slates, roof);
      line(context, slates, 3, roof);
      line(context, palette.navy, 3, "M-39-52h78");
      roundSign(context, bed, palette.navy, -67, 11.5);
      frames(context, palette.white, panes.windows);
      door(context, cycle(DOORS, variant), 14);
      oval(context, palette.leaf, -chimney.x * 1.75, -3, 6.5, 6);
    },
  };
}
