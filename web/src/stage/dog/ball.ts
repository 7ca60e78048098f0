import type { DogBall } from "../../generated/DogBall";
import type { Point } from "../painter";
import { palette } from "../palette";
import { line, oval } from "../shapes";
import type { Layout, Spot } from "./layout";
import { hinged } from "./rig";

export const ballRadius = 14.5;

/** The middle of a ball that nobody holds. */
export function looseBall(layout: Layout, { at, height, inBasket }: DogBall): Spot {
  const spot = layout.project(at, inBasket ? 260 : height);
  return { ...spot, y: spot.y - ballRadius * spot.size };
}

/** The white rim sets it off from the lawn for eyes that confuse red and green. */
export function paintBall(context: CanvasRenderingContext2D, at: Point, size = 1, spin = 0.6): void {
  hinged(context, at, spin, () => {
    context.scale(size, size);
    oval(context, palette.white, 0, 0, ballRadius + 1);
    oval(context, palette.red, 0, 0, ballRadius - 0.8);
    line(context, palette.white, 2.2, "M-9.5 -10Q-2 0 -9.5 10M9.5 -10Q2 0 9.5 10");
  });
}
