import type { PicturePath } from "../../generated/PicturePath";
import type { Point } from "../painter";
import { between, placed, shape } from "../shapes";

const key = (from: number, to: number): number => from * 2 ** 20 + to;
export const joined = (paths: PicturePath[]): ((from: number, to: number) => boolean) => {
  const all = new Set(paths.map(({ from, to }) => key(from, to)));
  return (from, to) => all.has(key(from, to));
};

export function arrowhead(
  context: CanvasRenderingContext2D,
  colour: string,
  from: Point,
  to: Point,
  share: number,
): void {
  placed(context, between(from, to, share), () => {
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    shape(context, colour, "M-6 -6l12 6l-12 6z");
  });
}
