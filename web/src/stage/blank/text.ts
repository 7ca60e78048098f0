import type { Box } from "../painter";
import { fontFamily } from "../palette";
import { box } from "../shapes";

type Context = CanvasRenderingContext2D;

/** No more letters than this are ever measured. */
const LONGEST = 128;

export const fill = (context: Context, colour: string, { x, y, width, height }: Box, radius = 0): void =>
  box(context, colour, x, y, width, height, radius);

/** As much of `text` as fits. Names often differ only at one end, so the ellipsis goes in the middle. */
export function shorten(text: string, fits: (text: string) => boolean): string {
  if (text.length <= LONGEST && fits(text)) return text;
  const [start, end] = [Array.from(text.slice(0, LONGEST)), Array.from(text.slice(-LONGEST))];
  const cut = (count: number): string => {
    const tail = Math.floor(count / 3);
    return [...start.slice(0, count - tail), "…", ...end.slice(end.length - tail)].join("");
  };
  let count = 0;
  for (let step = 64; step >= 1; step /= 2) {
    if (count + step < start.length && fits(cut(count + step))) count += step;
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
  const fitted = Math.floor((size * room) / widthOf(text.slice(0, LONGEST)));
  if (fitted < size)
    context.font = `700 ${Math.max(fitted, Math.round(Math.max(12, size * 0.6)))}px ${fontFamily}`;
  context.fillText(
    shorten(text, (words) => widthOf(words) <= room),
    x,
    y + 1,
  );
}
