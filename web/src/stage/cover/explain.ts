// The answers to pointing: a card about a body, and a line about a tile.

import { rect, textWidth, write } from "../art";
import { bubble } from "../labels";
import { palette } from "../palette";
import { box, line, shifted } from "../shapes";
import { kitOf, teamOf } from "./kit";
import { type Context, type CoverScene, lettered, middleOf, screenOf, TILE, typeUnit } from "./layout";
import { bodyNote, tileNote } from "./notes";
import type { Pose } from "./pose";
import { CARDS_HEIGHT, paperOf } from "./scores";

const { white, ink, yellow } = palette;
/** In pixels of lettering. */
const [GAP, ROW, TOP] = [6, 19, 44];

/** It goes to the corner where it hides least, and never the body that it is about if it can help it. */
export function paintBodyNote(context: Context, scene: CoverScene, pose: Pose, poses: Pose[]): void {
  const [{ title, shelter, lines }, screen, [plate, text]] = [
    bodyNote(scene, pose, poses),
    screenOf(scene),
    paperOf(scene),
  ];
  const widest = (texts: string[]): number =>
    Math.max(0, ...texts.map((each) => textWidth(context, each, 12.5)));
  const column = 58 + widest(lines.map(({ who }) => who));
  const wanted = Math.max(column + widest(lines.map(({ why }) => why)) + 10, widest([title, shelter]) + 20);
  const [width, height] = [Math.min(wanted, screen.width - 2 * GAP), 48 + ROW * lines.length];
  const hidden = ([left, top]: number[]): number =>
    poses.reduce((sum, { at, body }) => {
      const [x, y] = [
        (at.x - scene.visible.x) / typeUnit(scene) - (left ?? 0),
        (at.y - scene.visible.y) / typeUnit(scene) - (top ?? 0),
      ];
      return (
        sum + (x > -30 && x < width + 30 && y > -15 && y < height + 60 ? (body === pose.body ? 4 : 1) : 0)
      );
    }, 0);
  const [x = 0, y = 0] = [screen.height - CARDS_HEIGHT - height - 2 * GAP, TOP]
    .flatMap((top) => [GAP, screen.width - width - GAP].map((left) => [left, top]))
    .reduce((best, corner) => (hidden(corner) < hidden(best) ? corner : best));
  lettered(context, scene, scene.visible, () => {
    context.translate(x, y);
    const say = (words: string, left: number, top: number, colour = text): void =>
      write(
        context,
        words,
        { x: left, y: top },
        { size: 12.5, ink: colour, align: "left", width: width - left - 8 },
      );
    box(context, kitOf(teamOf(pose.body)).deep, -1.5, -1.5, width + 3, height + 3, 10.5);
    box(context, plate, 0, 22, width, height - 22, [0, 0, 9, 9]);
    say(title, 10, 11, white);
    say(shelter, 10, 35);
    lines.forEach(({ line: { shooter, chance }, who, why }, row) => {
      const middle = 54 + ROW * row;
      box(context, kitOf(teamOf(shooter.body)).deep, 8, middle - 8.5, 36, 16, 8);
      write(context, `${chance}%`, { x: 26, y: middle }, { size: 12.5, ink: white });
      say(who, 49, middle);
      context.globalAlpha = 0.75;
      say(why, column, middle);
      context.globalAlpha = 1;
    });
  });
}

export function paintTileNote(context: Context, scene: CoverScene, tile: number): void {
  const [at, unit] = [middleOf(scene.scenery, tile), typeUnit(scene)];
  const outline = rect(at.x - TILE.width / 2, at.y - TILE.height / 2, TILE.width, TILE.height);
  line(context, ink, 4 * unit, outline);
  line(context, yellow, 2 * unit, outline);
  bubble(context, { ...scene, scale: 1 / unit }, shifted(at, 0, -TILE.height / 2), tileNote(scene, tile), {
    fill: yellow,
    size: 13,
  });
}
