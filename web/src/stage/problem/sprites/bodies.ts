import type { Sprite } from "../../../generated/Sprite";
import type { Box } from "../../painter";

/** Measured from the middle of the foot. */
export interface Body {
  width: number;
  height: number;
  /** Where it keeps what it holds. */
  hold: Box;
  /** Then `hold` is the right one. */
  hasTwoHands?: boolean;
}

const body = (width: number, height: number, hold?: [number, number, number, number]): Body => {
  const [x, y, across, down] = hold ?? [width / 2 - 12, -height * 0.7, 26, 26];
  return { width, height, hold: { x, y, width: across, height: down } };
};

export const BODIES: Record<Sprite, Body> = {
  ball: body(32, 32),
  block: body(48, 36),
  claw: body(44, 46, [-20, -32, 40, 32]),
  crane: body(62, 84, [-6, -62, 38, 32]),
  crate: body(38, 34),
  lift: body(82, 68, [-36, -56, 72, 51]),
  pawn: body(28, 42),
  person: body(32, 52, [6, -36, 34, 26]),
  plane: body(112, 54, [-34, -37, 62, 24]),
  robot: { ...body(108, 74, [18, -44, 38, 38]), hasTwoHands: true },
  slab: body(56, 12),
  truck: body(104, 56, [-49, -56, 66, 36]),
};
