import type { Box } from "../painter";
import { fontFamily } from "../palette";
import { box } from "../shapes";

type Context = CanvasRenderingContext2D;

export const fill = (context: Context, colour: string, { x, y, width, height }: Box, radius = 0): void =>
  box(context, colour, x, y, width, height, radius);

/** The longest start of `text` that fits, with an ellipsis if that is not all of it. */
export function shorten(text: string, fits: (text: string) => boolean): string {
  const letters = Array.from(text.slice(0, 200));
  const cut = (count: number): string => `${letters.slice(0, count).join("")}…`;
  if (text.length <= 200 && fits(text)) return text;
  let count = 0;
  for (let step = 128; step >= 1; step /= 2) {
    if (count + step < letters.length && fits(cut(count + step))) count += step;
  }
  return cut(count);
}

/** One line, from `x` and centred on `y`. To fit `room`, it shrinks a little, and is then shortened. */
export function write(
  context: Context,
  colour: string,
  size: number,
  text: string,
  x: number,
  y: number,
  room = 999,
  align: CanvasTextAlign = "left",
): void {
  const widthOf = (words: string): number => context.measureText(words).width;
  Object.assign(context, {
    font: `700 ${size}px ${fontFamily}`,
    fillStyle: colour,
    textAlign: align,
    textBaseline: "middle",
  });
  const fitted = Math.floor((size * room) / widthOf(text.slice(0, 200)));
  if (fitted < size)
    context.font = `700 ${Math.max(fitted, Math.round(Math.max(12, size * 0.6)))}px ${fontFamily}`;
  context.fillText(
    shorten(text, (words) => widthOf(words) <= room),
    x,
    y + 1,
  );
}
