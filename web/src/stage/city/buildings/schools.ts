// A school is wide, with columns under a pediment.

import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";
import type { Context } from "../town";
import { type Building, door, frames, glazing } from "./building";
import { book, flask, mortarboard, roundSign, type Sign } from "./signs";

const ochre = mix(palette.yellow, palette.wood, 0.45);

function school(sign: Sign, height: number, skyline: (context: Context) => void): Building {
  const panes = glazing(38, [-35, -46, 46], [-8, -46, 46]);
  return {
    reach: 72,
    height,
    ...panes,
    paint(context) {
      skyline(context);
      box(context, palette.yellow, -70, -60, 140, 60);
      shape(context, ochre, "M-74-59l10-17h128l10 17zM-70-4h140v4h-140z");
      box(context, mix(palette.yellow, palette.wood, 0.22), -22, -60, 44, 60);
      frames(context, palette.cream, panes.windows);
      door(context, palette.bark);
      for (const x of [-22, 15]) box(context, palette.white, x, -58, 7, 56, 1);
      box(context, palette.cream, -25, -3, 50, 4, 1);
      const pediment = "M-36-59L0-88L36-59z";
      shape(context, palette.yellow, pediment);
      line(context, palette.cream, 3.5, pediment);
      roundSign(context, sign, ochre, -60, 17);
    },
  };
}

export const library = school(book, 100, (context) => {
  oval(context, ochre, 0, -72, 36, 28);
  line(context, palette.yellow, 1.5, "M0-99q-20 6-22 26M0-99q20 6 22 26");
});

export const lectureHall = school(mortarboard, 128, (context) => {
  box(context, palette.yellow, -14, -110, 28, 40);
  shape(context, ochre, "M-19-109L0-129L19-109z");
  box(context, palette.bark, -7, -106, 14, 16, [7, 7, 0, 0]);
  shape(context, palette.cream, "M-5-93q2-2 2-6a3 3 0 0 1 6 0q0 4 2 6z");
});

export const scienceLab = school(flask, 102, (context) => {
  line(context, palette.slate, 6, "M46-86l18-13");
  oval(context, palette.cream, 42, -76, 20, 21);
  line(context, ochre, 3, "M42-95q9 6 9 20");
  box(context, palette.stone, -52, -90, 7, 18, 1.5);
});
