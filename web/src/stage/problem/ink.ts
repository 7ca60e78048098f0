// The colours of the two themes, and lettering that fits its room.

import type { Point, Theme } from "../painter";
import { fontFamily, mix, palette } from "../palette";

const { ink, night, slate, stone, mist, white, cream, sand, sky, lime, navy } = palette;

export type Colours = Record<
  "backdrop" | "floor" | "rim" | "road" | "region" | "text" | "faint" | "wall",
  string
>;

export const COLOURS: Record<Theme, Colours> = {
  light: {
    backdrop: mix(sky, white, 0.6),
    floor: mix(cream, white, 0.4),
    rim: sand,
    road: mix(stone, mist, 0.4),
    region: mix(lime, white, 0.45),
    text: ink,
    faint: slate,
    wall: mix(slate, stone, 0.5),
  },
  dark: {
    backdrop: night,
    floor: mix(ink, slate, 0.4),
    rim: mix(ink, navy, 0.7),
    road: mix(ink, slate, 0.6),
    region: mix(night, palette.pine, 0.4),
    text: white,
    faint: mix(stone, white, 0.4),
    wall: mix(night, navy, 0.6),
  },
};

const { orange, blue, teal, pink, violet, yellow, red, leaf } = palette;
const DYES = [orange, blue, teal, pink, violet, yellow, red, leaf];

export const dye = (thing: number): string => DYES[thing % DYES.length] ?? orange;

/** In CSS pixels. Smaller lettering is left out until the user zooms in. */
const LEAST_LEGIBLE = 5.5;

export interface Lettering {
  size: number;
  colour: string;
  /** The width that it must fit. */
  room: number;
  align?: CanvasTextAlign;
  weight?: number;
}

/** Text that is too long is first narrowed, and then loses its middle, since names differ at their ends. */
export function letter(context: CanvasRenderingContext2D, text: string, at: Point, style: Lettering): void {
  const { size, colour, room, align = "center", weight = 600 } = style;
  if (text === "" || (size * Math.abs(context.getTransform().d)) / devicePixelRatio < LEAST_LEGIBLE) return;
  context.font = `${weight} ${size}px ${fontFamily}`;
  const fitting = Math.floor((text.length * room * 1.25) / context.measureText(text).width);
  const tail = Math.min(4, Math.floor(fitting / 2));
  const shown =
    fitting >= text.length
      ? text
      : `${text.slice(0, Math.max(1, fitting - tail - 1))}…${text.slice(text.length - tail)}`;
  Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  context.fillText(shown, at.x, at.y, room);
}
