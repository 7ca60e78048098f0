// Where things are on the stage. The yard is seen at a slant, so its depth is foreshortened.

import type { GuardFrame } from "../../generated/GuardFrame";
import type { GuardPlace } from "../../generated/GuardPlace";
import type { GuardScenery } from "../../generated/GuardScenery";
import type { Point, Scene } from "../painter";
import { pathOf } from "../path";
import { between } from "../shapes";

export type Context = CanvasRenderingContext2D;
export type GuardScene = Scene<GuardScenery, GuardFrame>;

export const stageSize = { width: 1000, height: 940 };
export const SLANT = 0.72;
/** The edges of the ground. */
export const YARD = { left: 62, right: 938, back: 290, front: 832 };
/** Where the front wall meets the grass. */
export const WALL_FOOT = 925;

export const project = ({ x, y }: Point): Point => ({ x, y: YARD.back + y * SLANT });
export const moved = ({ x, y }: Point, across: number, down: number): Point => ({
  x: x + across,
  y: y + down,
});

export const guardAt = ({ previous, frame, blend }: GuardScene): Point =>
  project(between(previous.at, frame.at, blend));

/** The foot of each torch's post. */
export const POSTS: Record<GuardPlace, Point> = {
  gate: { x: 602, y: 788 },
  guardhouse: { x: 262, y: 672 },
  tower: { x: 272, y: 328 },
  armoury: { x: 420, y: 330 },
  treasury: { x: 720, y: 330 },
  well: { x: 740, y: 626 },
  stable: { x: 612, y: 610 },
};
export const POST_HEIGHT = 92;
export const flameOf = (place: GuardPlace): Point => moved(POSTS[place], 0, -POST_HEIGHT);

export const BRAZIER = { x: 452, y: 738 };
export const POT = { x: 134, y: 716 };
export const BENCH = { x: 812, y: 640 };
export const BELL = { x: 185, y: 112 };
export const HOOK = { x: 503, y: 512 };
/** The middle of the sill. */
export const ARMOURY_DOOR = { x: 548, y: 312 };

/** The outlines of what can hide someone, each with the line of its foot. */
export const SCREENS = [
  { foot: 571, outline: "M410 571V496H396L424 428H616L644 496H630V571Z" },
  { foot: 650, outline: "M62 650V566H48L76 498H226L254 566H240V650Z" },
  { foot: 570, outline: "M818 574V478H804L826 440H898L920 478H906V574Z" },
];

/** Keeps what is drawn next out of an outline. */
export function clipOut(context: Context, outline: string): void {
  context.clip(pathOf(`M-9999 -9999H9999V9999H-9999Z${outline}`), "evenodd");
}

/** Keeps what is drawn next on the open ground. */
export function clipToGround(context: Context): void {
  context.clip(pathOf(`M${YARD.left} ${YARD.back + 22}H${YARD.right}V${YARD.front}H${YARD.left}Z`));
  for (const { outline } of SCREENS) clipOut(context, outline);
}

/** Draws at a size, and mirrored if `side` is -1. */
export function posed(context: Context, at: Point, size: number, side: number, draw: () => void): void {
  context.save();
  context.transform(size * side, 0, 0, size, at.x, at.y);
  draw();
  context.restore();
}

export function turned(context: Context, x: number, y: number, angle: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  draw();
  context.restore();
}
