import type { PictureScene } from "../../generated/PictureScene";
import type { Box } from "../painter";
import { palette } from "../palette";
import { line, oval, placed, shadow, shape } from "../shapes";
import { floorplanOf } from "./floorplan";
import { COLOURS, dye, legible, letter } from "./ink";
import { type Moving, passage, type ProblemScene } from "./motion";
import { nameOf } from "./names";
import { CAPTION } from "./plots";
import type { Pose } from "./poses";
import { DRAWINGS } from "./sprites";
import { BODIES } from "./sprites/bodies";
import { about, said } from "./tags";

/** In CSS pixels. */
const LEAST_SEEN = 7;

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
  const [{ thing, holder }, { stride, length, presence }] = [pose.piece, pose];
  const sprite = stage.scenery.things[thing]?.sprite ?? "crate";
  const { width, height } = BODIES[sprite];
  placed(context, pose, () => {
    // On a large map a piece is a speck, which a spot helps to find.
    if (
      stage.scenery.layout === "map" &&
      height * stage.scale < LEAST_SEEN &&
      !pose.isHeld &&
      !stage.thumbnail
    )
      oval(context, dye(thing), 0, -height / 2, LEAST_SEEN / 1.5 / stage.scale);
    context.scale(pose.scale, pose.scale);
    const isStanding = !pose.isHeld && stride === 0 && sprite !== "claw" && sprite !== "slab";
    if (isStanding) shadow(context, 0, 0, (presence * Math.min(width, 90)) / 2.4, 4);
    if (sprite === "claw" && holder === null) line(context, palette.slate, 2, "M0 -50v-2000");
    placed(context, { x: 0, y: ((presence - 1) * height) / 2 }, () => {
      context.scale(pose.facing * presence, presence);
      DRAWINGS[sprite](context, { colour: dye(thing), stride, length });
    });
    if (presence < 1) {
      puff(context, -height / 2, Math.max(width, height) / 2, presence);
      return;
    }
    paintName(context, stage, scene, pose);
    // Low enough to leave the name of what stands behind.
    const corner = { x: sprite === "block" ? length / 2 - 2 : Math.min(width / 2 - 2, 24), y: -height + 8 };
    const isHome =
      stride === 0 && stage.scenery.goal.pieces.some((it) => it.thing === thing && it.holder === holder);
    const isAtFault = passage(stage).shown.mishap?.things.includes(thing);
    if (pose.isDouble || isAtFault) placed(context, corner, () => warningSign(context));
    else if (isHome) placed(context, corner, () => tick(context));
  });
}

/** With its facts. What is on its way goes without, since its words would cross others, and the action names it. */
function paintName(
  context: CanvasRenderingContext2D,
  stage: ProblemScene,
  scene: PictureScene,
  pose: Moving,
): void {
  const [name, colours] = [nameOf(stage.scenery, pose.piece.thing), COLOURS[stage.theme]];
  const sprite = stage.scenery.things[pose.piece.thing]?.sprite;
  if (sprite === "block") {
    const style = { size: name.length > 3 ? 13 : 19, room: pose.length - 6 };
    letter(context, name, { x: 0, y: -19 }, { ...style, colour: palette.ink, weight: 700 });
    return;
  }
  const hasRoom = !pose.isHeld && sprite !== "claw" && stage.scenery.layout !== "grid";
  if (!hasRoom || pose.stride > 0 || stage.thumbnail) return;
  const [facts, room] = [about(scene.tags, pose.piece.thing).map(said), pose.room - 6];
  const size = legible(13, stage.scale * pose.scale);
  const hasSecondLine = floorplanOf(stage).caption > CAPTION;
  const first = hasSecondLine || facts.length === 0 ? name : `${name}: ${facts.join(", ")}`;
  if (stage.scenery.layout === "floors" && pose.piece.holder !== null) {
    // A lift's name is under its shaft.
    if (sprite !== "lift" && room > 2 * size)
      letter(
        context,
        first,
        { x: pose.length / 2 + 3, y: -20 },
        { size: 1.15 * size, colour: colours.text, room, align: "left" },
      );
    return;
  }
  letter(context, first, { x: 0, y: 10 }, { size, colour: colours.text, room });
  if (hasSecondLine)
    letter(
      context,
      facts.join(", "),
      { x: 0, y: 25 },
      { size: 0.88 * size, colour: colours.faint, room, weight: 500 },
    );
}

/** The cloud in which a thing comes or goes. */
function puff(context: CanvasRenderingContext2D, y: number, radius: number, presence: number): void {
  const [reach, size] = [radius * (1.1 - 0.6 * presence), 0.42 * radius * Math.sin(Math.PI * presence)];
  for (let at = 0; at < 7; at++) {
    const angle = (at * 2 * Math.PI) / 7;
    oval(
      context,
      at % 3 ? palette.white : palette.yellow,
      reach * Math.cos(angle),
      y + reach * Math.sin(angle),
      size,
    );
  }
}

function tick(context: CanvasRenderingContext2D): void {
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
