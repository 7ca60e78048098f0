// A figure is a dozen paths, and a large town shows some five hundred figures. There each pose of each
// look is painted once, and then copied.

import { isRecorder } from "../layer";
import type { Point } from "../painter";
import { placed } from "../shapes";
import { wipes } from "../wipes";
import { LOOKS, paintBust, paintStudent, type Pose } from "./figure";
import type { CityScene, Context } from "./town";

/** Up to this many students are cheap enough to paint, and move more smoothly that way. */
const FEW = 120;
/** In device pixels to a unit. Any closer, and few figures are in view. */
const MOST_DENSITY = 2.5;
/** Around a figure's origin, with room for arms thrown up. */
const [LEFT, TOP, WIDTH, HEIGHT] = [-13, -38, 26, 42];
/** Sizes are rounded to steps of this. */
const SIZE_STEP = 0.12;
const MOST_SIZE_STEPS = 9;

interface Sheet {
  density: number;
  wipes: number;
  sprites: Map<number, ImageBitmap>;
  /** Every sprite is painted here first. */
  brush: OffscreenCanvasRenderingContext2D | null;
}

const sheets = new WeakMap<Context, Sheet>();

export interface Figures {
  student(at: Point, size: number, student: number, pose: Pose): void;
  /** `lean` is a shear. */
  bust(at: Point, size: number, student: number, isAsleep: boolean, lean: number): void;
}

export function figuresOf(context: Context, { frame }: CityScene): Figures {
  const density = context.getTransform().a;
  const isCopied =
    frame.inside.length > FEW && density > 0 && density <= MOST_DENSITY && !isRecorder(context);
  return isCopied ? copied(context, density) : painted(context);
}

function painted(context: Context): Figures {
  return {
    student: (at, size, student, pose) =>
      placed(context, at, () => {
        context.scale(size, size);
        paintStudent(context, student, pose);
      }),
    bust: (at, size, student, isAsleep, lean) =>
      placed(context, at, () => {
        context.transform(size, 0, lean * size, size, 0, 0);
        if (isAsleep) context.globalAlpha = 0.6;
        paintBust(context, student, isAsleep);
      }),
  };
}

function sheetOf(context: Context, density: number): Sheet {
  const old = sheets.get(context);
  if (old?.density === density && old.wipes === wipes.value) return old;
  old?.sprites.forEach((sprite) => sprite.close());
  const most = density * SIZE_STEP * MOST_SIZE_STEPS;
  const canvas = new OffscreenCanvas(Math.ceil(WIDTH * most), Math.ceil(HEIGHT * most));
  const sheet = { density, wipes: wipes.value, sprites: new Map(), brush: canvas.getContext("2d") };
  sheets.set(context, sheet);
  return sheet;
}

function copied(context: Context, density: number): Figures {
  const { sprites, brush } = sheetOf(context, density);
  if (!brush) return painted(context);
  const [width, height] = [brush.canvas.width / density, brush.canvas.height / density];
  const origin = { x: 0, y: 0 };
  // A sprite has the canvas's own resolution, and is copied pixel for pixel, which is much the fastest way.
  context.imageSmoothingEnabled = false;

  const copy = (at: Point, exactSize: number, kind: number, paint: (figures: Figures) => void): void => {
    const steps = Math.min(MOST_SIZE_STEPS, Math.round(exactSize / SIZE_STEP));
    const [key, size] = [kind * MOST_SIZE_STEPS + steps, steps * SIZE_STEP];
    let sprite = sprites.get(key);
    if (!sprite) {
      const scale = density * size;
      brush.setTransform(scale, 0, 0, scale, -LEFT * scale, -TOP * scale);
      // The two kinds of context draw paths alike.
      paint(painted(brush as unknown as Context));
      sprite = brush.canvas.transferToImageBitmap();
      sprites.set(key, sprite);
    }
    context.drawImage(sprite, at.x + LEFT * size, at.y + TOP * size, width, height);
  };
  return {
    student(at, size, student, { facing, isFromBehind, ...exact }) {
      const [side, stride, cheer] = [
        Math.sign(facing),
        Math.round(exact.stride),
        Math.round(exact.cheer * 2),
      ];
      const pose = (((side + 1) * 2 + Number(isFromBehind)) * 3 + stride + 1) * 3 + cheer;
      copy(at, size, pose * LOOKS + (student % LOOKS), (figures) =>
        figures.student(origin, 1, student, { facing: side, isFromBehind, stride, cheer: cheer / 2 }),
      );
    },
    bust(at, size, student, isAsleep) {
      const pose = isAsleep ? -2 : -1;
      copy(at, size, pose * LOOKS + (student % LOOKS), (figures) =>
        figures.bust(origin, 1, student, isAsleep, 0),
      );
    },
  };
}
