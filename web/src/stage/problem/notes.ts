// What is said over the picture, at a size that does not change with the zoom.

import type { PictureScene } from "../../generated/PictureScene";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { box, clamp, placed } from "../shapes";
import { COLOURS, letter, widthOf } from "./ink";
import { passage, type ProblemScene } from "./motion";
import { nameOf } from "./names";
import { about, changing, said } from "./tags";
import { legend, paintMark } from "./tiles";

type Context = CanvasRenderingContext2D;
const [ROW, SIZE, MOST_LINES] = [26, 14, 12];
/** The width that they take from the top row. */
const ZOOM_BUTTONS = 80;
/** Dark enough for white text. */
const WARNING = mix(palette.red, palette.ink, 0.2);

export function onScreen(
  context: Context,
  { visible, scale }: ProblemScene,
  draw: (width: number, height: number) => void,
): void {
  placed(context, visible, () => {
    context.scale(1 / scale, 1 / scale);
    draw(visible.width * scale, visible.height * scale);
  });
}

/** The action at the top, and a row of chips at the bottom. */
export function paintNotes(context: Context, stage: ProblemScene): void {
  const [{ shown, share }, colours] = [passage(stage), COLOURS[stage.theme]];
  const { label = "", thinking = 0 } = stage.intents[0] ?? {};
  onScreen(context, stage, (width, height) => {
    const lines = shown.mishap
      ? wrapped(context, shown.mishap.text, width - 38 - ZOOM_BUTTONS)
      : [thinking > 0 ? "Planning…" : label, shown.action?.verb ?? ""].filter((text) => text !== "");
    paintBanner(context, lines, width, shown.mishap ? null : share);
    const [chips, middle] = [chipsOf(stage), height - 10 - ROW / 2];
    let x = 10;
    for (const [at, { text, fill, mark }] of chips.entries()) {
      const [inset, left] = [mark === undefined ? 0 : 16, width - 36 - x];
      const whole = widthOf(context, text, SIZE) + 18 + inset;
      if (whole > left && !fill) {
        letter(
          context,
          `+${chips.length - at}`,
          { x: x + 14, y: middle + 1 },
          { size: SIZE, colour: colours.text, room: 30 },
        );
        break;
      }
      const own = Math.max(ROW, Math.min(whole, left));
      box(context, fill ?? colours.floor, x, middle - ROW / 2, own, ROW, ROW / 2);
      if (mark !== undefined) paintMark(context, mark, { x: x + 14, y: middle }, 6);
      const style = { size: SIZE, colour: fill ? palette.white : colours.text, room: own - 14 };
      letter(context, text, { x: x + (own + inset) / 2, y: middle + 1 }, style);
      x += own + 6;
    }
  });
}

/** A step with its verb and its progress, or without a `share` the sentence of a failure. */
function paintBanner(context: Context, lines: string[], width: number, share: number | null): void {
  if (lines.length === 0) return;
  const size = (row: number): number => (row === 0 && share !== null ? 16 : SIZE);
  const widest = Math.max(...lines.map((text, row) => widthOf(context, text, size(row))));
  const [room, height] = [Math.min(width - 10 - ZOOM_BUTTONS, widest + 28), 14 + 18 * lines.length];
  const start = Math.min((width - room) / 2, width - ZOOM_BUTTONS - room);
  box(context, share === null ? WARNING : palette.ink, start, 10, room, height, 9);
  box(context, palette.yellow, start + 8, height + 5, (room - 16) * (share ?? 0), 3, 2);
  lines.forEach((text, row) => {
    const colour = row > 0 && share !== null ? palette.yellow : palette.white;
    letter(
      context,
      text,
      { x: start + room / 2, y: 25 + 18 * row },
      { size: size(row), colour, room: room - 20 },
    );
  });
}

export function wrapped(context: Context, text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(context, longer, SIZE) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

interface Chip {
  text: string;
  fill?: string;
  mark?: number;
}

/** What is in two places, the goal, the marks on tiles, and the facts about nothing that is drawn. */
function chipsOf(stage: ProblemScene): Chip[] {
  const [{ shown, to }, { things, layout }, chips] = [passage(stage), stage.scenery, [] as Chip[]];
  const twice = shown.scene.pieces.find((piece, at, pieces) => pieces[at - 1]?.thing === piece.thing);
  if (twice)
    chips.push({ text: `${nameOf(stage.scenery, twice.thing)} is in more than one place`, fill: WARNING });
  const [met, all] = [shown.goals.filter(({ holds }) => holds).length, shown.goals.length];
  if (met < all) chips.push({ text: `Goal: ${met} of ${all}`, fill: palette.navy });
  else if (all > 0) chips.push({ text: "Goal reached", fill: palette.pine });
  if (things.every(({ role }) => role === "value")) chips.push({ text: "No action changes any fact" });
  if (layout === "grid")
    chips.push(...legend(stage.scenery, shown.scene).map((text, mark) => ({ text, mark })));
  const [now, next] = [shown.scene, to].map(({ pieces, tags }) => {
    const drawn = new Set(pieces.map(({ thing }) => thing));
    const gone = tags.filter(
      ({ thing }) => thing !== null && things[thing]?.role === "piece" && !drawn.has(thing),
    );
    return [
      ...about(tags, null),
      ...gone.map((tag) => ({ ...tag, text: `${things[tag.thing ?? -1]?.name}: ${tag.text}` })),
    ];
  });
  return [...chips, ...changing(now ?? [], next ?? []).map(([text]) => ({ text }))];
}

/** All that the picture knows of one thing. */
export function paintTooltip(context: Context, stage: ProblemScene, thing: number, pointer: Point): void {
  const [{ things, goal }, { scene }] = [stage.scenery, passage(stage).shown];
  const told = ({ pieces, tags }: PictureScene): string[] => [
    ...pieces.flatMap((it) =>
      it.thing === thing && it.holder !== null ? [`${it.manner} ${nameOf(stage.scenery, it.holder)}`] : [],
    ),
    ...about(tags, thing).map(said),
  ];
  const { name = "", kinds = [] } = things[thing] ?? {};
  const title = kinds[0] ? `${name} - ${kinds[0]}` : name;
  const lines = [title, ...told(scene), ...told(goal).map((text) => `goal: ${text}`)].slice(0, MOST_LINES);
  onScreen(context, stage, (width, height) => {
    const own = {
      width: Math.max(...lines.map((text) => widthOf(context, text, SIZE))) + 20,
      height: lines.length * 19 + 12,
    };
    const x = clamp((pointer.x - stage.visible.x) * stage.scale + 14, 4, width - own.width - 4);
    const y = clamp((pointer.y - stage.visible.y) * stage.scale + 18, 4, height - own.height - 4);
    box(context, palette.ink, x, y, own.width, own.height, 8);
    lines.forEach((text, row) => {
      const style = {
        size: SIZE,
        colour: row ? palette.mist : palette.yellow,
        room: own.width,
        align: "left",
      } as const;
      letter(context, text, { x: x + 10, y: y + 16 + row * 19 }, style);
    });
  });
}
