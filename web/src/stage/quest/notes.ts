// What an adventure says over its picture, so that a stage alone in a slide still tells the story.

import type { QuestEnding } from "../../generated/QuestEnding";
import type { Point } from "../painter";
import { palette } from "../palette";
import { letter, widthOf } from "../problem/ink";
import type { ProblemScene } from "../problem/motion";
import { onScreen, wrapped } from "../problem/notes";
import { box, clamp } from "../shapes";

type Context = CanvasRenderingContext2D;
const [ROW, SIZE, LINE, WIDEST] = [26, 14, 19, 380];

/** The goals from the main quest's down. Where room is short, those in the middle give way. */
export function paintAims(context: Context, stage: ProblemScene, aims: string[]): void {
  if (aims.length === 0) return;
  onScreen(context, stage, (width, height) => {
    const fits = widthOf(context, aims.join("  ›  "), SIZE) < width - 40 || aims.length < 3;
    const text = (fits ? aims : [aims[0], "…", aims.at(-1)]).join("  ›  ");
    const own = Math.min(width - 20, widthOf(context, text, SIZE) + 22);
    box(context, palette.navy, 10, height - 10 - ROW, own, ROW, ROW / 2);
    const middle = { x: 10 + own / 2, y: height - 9 - ROW / 2 };
    letter(context, text, middle, { size: SIZE, colour: palette.white, room: own - 16 });
  });
}

export function paintEnding(context: Context, stage: ProblemScene, { title, text }: QuestEnding): void {
  onScreen(context, stage, (width, height) => {
    const room = Math.min(width - 48, WIDEST);
    const lines = [title, ...wrapped(context, text, room)];
    const top = height - 26 - LINE * lines.length;
    box(context, palette.ink, (width - room) / 2 - 14, top, room + 28, LINE * lines.length + 16, 10);
    lines.forEach((line, row) => {
      const colour = row === 0 ? palette.yellow : palette.white;
      letter(context, line, { x: width / 2, y: top + 18 + LINE * row }, { size: SIZE, colour, room });
    });
  });
}

/** What a click would do. */
export function paintOffer(context: Context, stage: ProblemScene, label: string, pointer: Point): void {
  onScreen(context, stage, (width, height) => {
    const own = Math.min(width - 8, widthOf(context, label, SIZE) + 22);
    const x = clamp((pointer.x - stage.visible.x) * stage.scale + 14, 4, width - own - 4);
    const y = clamp((pointer.y - stage.visible.y) * stage.scale + 18, 4, height - ROW - 4);
    box(context, palette.yellow, x, y, own, ROW, 8);
    letter(
      context,
      label,
      { x: x + own / 2, y: y + 1 + ROW / 2 },
      { size: SIZE, colour: palette.ink, room: own },
    );
  });
}
