// A restaurant is low, with a striped awning and its dish on the roof.

import { mix, palette } from "../../palette";
import { box, line, shape } from "../../shapes";
import { type Building, door, frames, glazing } from "./building";
import { burger, cup, pizza, roundSign, type Sign } from "./signs";

const brick = mix(palette.red, palette.bark, 0.45);

function restaurant(sign: Sign, roof: string): Building {
  const panes = glazing(36, [-8, -31, 31]);
  return {
    reach: 54,
    height: 96,
    ...panes,
    chimney: { x: 36, y: -80 },
    paint(context) {
      box(context, palette.stone, 32, -80, 8, 28, 1.5);
      box(context, palette.red, -52, -54, 104, 54);
      shape(context, brick, roof);
      line(context, brick, 3, roof);
      box(context, brick, -52, -4, 104, 4);
      frames(context, palette.cream, panes.windows);
      door(context, brick, 16);
      for (let stripe = 0; stripe < 11; stripe++) {
        const [top, bottom] = [-50 + (stripe * 100) / 11, -55 + stripe * 10];
        const colour = stripe % 2 ? palette.white : mix(palette.red, palette.orange, 0.15);
        shape(context, colour, `M${top}-48L${bottom}-35a5 5 0 0 0 10 0L${top + 100 / 11}-48z`);
      }
      roundSign(context, sign, palette.red, -73, 22);
    },
  };
}

export const cafe = restaurant(cup, "M-53-53l10-18h86l10 18z");
export const pizzeria = restaurant(pizza, "M-53-53v-9h14v-8h78v8h14v9z");
export const diner = restaurant(burger, "M-53-53q0-18 22-18h62q22 0 22 18z");
