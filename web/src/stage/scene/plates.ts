// Lettering that keeps its size whatever the zoom.

import type { Point } from "../painter";
import { fontFamily, mix, palette } from "../palette";
import { placed } from "../shapes";
import { type Context, type Stage, typeUnit } from "./stage";

export const PAPER = {
  light: { plate: palette.white, text: palette.ink },
  dark: { plate: mix(palette.night, palette.ink, 0.5), text: palette.white },
};

/** Draws about a point of the stage, in pixels of lettering. */
export function lettered(context: Context, stage: Stage, at: Point, draw: () => void): void {
  placed(context, at, () => {
    context.scale(typeUnit(stage), typeUnit(stage));
    Object.assign(context, { textAlign: "left", textBaseline: "middle" });
    draw();
  });
}

/** Sets the font, and gives as much of the text as there is room for, with its width. */
export function fitted(
  context: Context,
  text: string,
  size: number,
  room: number,
  weight = 600,
): [string, number] {
  context.font = `${weight} ${size}px ${fontFamily}`;
  const whole = context.measureText(text).width;
  if (whole <= room) return [text, whole];
  const shown = `${text.slice(0, Math.max(1, Math.floor((text.length * room) / whole) - 2))}…`;
  return [shown, context.measureText(shown).width];
}

export function write(context: Context, colour: string, text: string, x: number, y: number): void {
  context.fillStyle = colour;
  context.fillText(text, x, y + 0.5);
}
