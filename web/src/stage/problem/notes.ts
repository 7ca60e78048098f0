// What is said over the picture, at a size that does not change with the zoom.

import type { PictureScene } from "../../generated/PictureScene";
import type { Point } from "../painter";
import { fontFamily, palette } from "../palette";
import { box, clamp, placed } from "../shapes";
import { COLOURS, letter } from "./ink";
import { passage, type ProblemScene } from "./motion";
import { about, changing, said } from "./tags";

type Context = CanvasRenderingContext2D;
const [ROW, SIZE, MOST_LINES] = [26, 14, 12];

function onScreen(
  context: Context,
  { visible, scale }: ProblemScene,
  draw: (width: number, height: number) => void,
): void {
  placed(context, visible, () => {
    context.scale(1 / scale, 1 / scale);
    draw(visible.width * scale, visible.height * scale);
  });
}

function widthOf(context: Context, text: string, size: number): number {
  context.font = `600 ${size}px ${fontFamily}`;
  return context.measureText(text).width;
}

/** The action at the top. At the bottom, the goal, what is in two places, and facts about nothing that is drawn. */
export function paintNotes(context: Context, stage: ProblemScene): void {
  const [{ shown, to, share }, colours] = [passage(stage), COLOURS[stage.theme]];
  const { label = "", thinking = 0 } = stage.intents[0] ?? {};
  onScreen(context, stage, (width, height) => {
    const doing = thinking > 0 ? "Planning…" : label;
    const room = Math.min(width - 24, widthOf(context, doing, 16) + 28);
    if (doing) {
      box(context, palette.ink, (width - room) / 2, 10, room, 32, 9);
      box(
        context,
        palette.yellow,
        (width - room) / 2 + 8,
        37,
        (room - 16) * (shown.action ? share : 0),
        3,
        2,
      );
      letter(context, doing, { x: width / 2, y: 25 }, { size: 16, colour: palette.white, room: room - 20 });
    }
    const [met, all] = [shown.goals.filter(({ holds }) => holds).length, shown.goals.length];
    const twice = shown.scene.pieces.find((piece, at, pieces) => pieces[at - 1]?.thing === piece.thing);
    const chips: (readonly [string, string | null] | false | undefined)[] = [
      all > 0 && (met === all ? ["Goal reached", palette.pine] : [`Goal: ${met} of ${all}`, palette.navy]),
      twice && [`${stage.scenery.things[twice.thing]?.name} is in more than one place`, palette.red],
      ...changing(about(shown.scene.tags, null), about(to.tags, null)).map(([text]) => [text, null] as const),
    ];
    let x = 10;
    for (const [text, fill] of chips.filter((chip) => !!chip)) {
      const own = widthOf(context, text, SIZE) + 18;
      if (x + own > width - 96 && x > 10) break;
      box(context, fill ?? colours.floor, x, height - ROW - 10, own, ROW, ROW / 2);
      const style = { size: SIZE, colour: fill ? palette.white : colours.text, room: own };
      letter(context, text, { x: x + own / 2, y: height - ROW / 2 - 9 }, style);
      x += own + 6;
    }
  });
}

/** All that the picture knows of one thing. */
export function paintTooltip(context: Context, stage: ProblemScene, thing: number, pointer: Point): void {
  const [{ things, goal }, { scene }] = [stage.scenery, passage(stage).shown];
  const told = ({ pieces, tags }: PictureScene): string[] => [
    ...pieces.flatMap((it) =>
      it.thing === thing && it.holder !== null ? [`${it.manner} ${things[it.holder]?.name}`] : [],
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
