import type { PictureScene } from "../../generated/PictureScene";
import type { Box } from "../painter";
import { palette } from "../palette";
import { line, oval, placed, shadow, shape } from "../shapes";
import { COLOURS, dye, letter } from "./ink";
import type { Moving, ProblemScene } from "./motion";
import type { Pose } from "./poses";
import { DRAWINGS } from "./sprites";
import { BODIES } from "./sprites/bodies";
import { about, said } from "./tags";

export function boxOf({ scenery }: ProblemScene, { x, y, scale, length, piece }: Pose): Box {
  const height = BODIES[scenery.things[piece.thing]?.sprite ?? "crate"].height * scale;
  return { x: x - (length * scale) / 2, y: y - height, width: length * scale, height };
}

export function paintPiece(
  context: CanvasRenderingContext2D,
  stage: ProblemScene,
  scene: PictureScene,
  pose: Moving,
): void {
  const [{ things, goal, layout }, colours] = [stage.scenery, COLOURS[stage.theme]];
  const [{ thing, holder }, { stride, length }] = [pose.piece, pose];
  const { name = "", sprite: own } = things[thing] ?? {};
  const [sprite, isStanding] = [own ?? "crate", !pose.isHeld && own !== "claw"];
  const { width, height } = BODIES[sprite];
  placed(context, pose, () => {
    context.scale(pose.scale, pose.scale);
    if (isStanding && stride === 0 && sprite !== "slab") shadow(context, 0, 0, Math.min(width, 90) / 2.4, 4);
    if (sprite === "claw" && holder === null) line(context, palette.slate, 2, "M0 -46v-2000");
    context.scale(pose.facing, 1);
    DRAWINGS[sprite](context, { colour: dye(thing), stride, length });
    context.scale(pose.facing, 1);
    const room = Math.max(52, length);
    if (sprite === "block") {
      letter(
        context,
        name,
        { x: 0, y: -19 },
        { size: name.length > 3 ? 13 : 19, colour: palette.ink, room: 42, weight: 700 },
      );
    } else if (sprite === "lift") {
      letter(context, name, { x: 0, y: -61.5 }, { size: 11, colour: palette.ink, room: 74, weight: 700 });
    } else if (isStanding && layout !== "grid" && !stage.thumbnail) {
      letter(context, name, { x: 0, y: 9 }, { size: 13, colour: colours.text, room });
    }
    const tags = about(scene.tags, thing).map(said);
    if (
      isStanding &&
      layout === "map" &&
      !stage.thumbnail &&
      !scene.pieces.some((it) => it.holder === thing && it.manner === "on")
    ) {
      letter(context, tags.join(", "), { x: 0, y: -height - 7 }, { size: 10, colour: colours.faint, room });
    }
    const corner = { x: Math.min(width / 2 - 2, 24), y: -height + 3 };
    const isHome = stride === 0 && goal.pieces.some((it) => it.thing === thing && it.holder === holder);
    if (pose.isDouble) placed(context, corner, () => warningSign(context));
    else if (isHome) placed(context, corner, () => tick(context));
  });
}

export function tick(context: CanvasRenderingContext2D): void {
  oval(context, palette.white, 0, 0, 8);
  oval(context, palette.pine, 0, 0, 6.5);
  line(context, palette.white, 1.8, "M-3 0l2 2.4l4 -4.8");
}

function warningSign(context: CanvasRenderingContext2D): void {
  const outline = "M0 -11l11 19h-22z";
  line(context, palette.white, 4, outline);
  shape(context, palette.red, outline);
  line(context, palette.white, 2.4, "M0 -4v5M0 5v0.1");
}
