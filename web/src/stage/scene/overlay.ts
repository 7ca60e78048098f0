// What lies over the map: each team's card, the player's bag, and how the scene has ended.

import type { Size } from "../camera";
import type { Box, Point } from "../painter";
import { palette } from "../palette";
import { said } from "../problem/tags";
import { box, line, oval, placed, scatter, shape } from "../shapes";
import { liveryOf } from "./costumes";
import { paintHead, paintPiece } from "./figures";
import { fitted, lettered, PAPER, write } from "./plates";
import { type Pose, REST } from "./poses";
import { type Context, type Stage, told, typeUnit } from "./stage";

const { white, yellow, tan, wood, bark, violet } = palette;

/** In pixels of lettering. */
const [GAP, ROW, TITLE, BAG] = [7, 19, 19, 44];
/** With more, only the inspected agent's team has a card. */
const [MOST_CARDS, MOST_ROWS] = [3, 3];

/** The view's size, in pixels of lettering. */
function screenOf(stage: Stage): Size {
  const [{ visible }, unit] = [stage, typeUnit(stage)];
  return { width: visible.width / unit, height: visible.height / unit };
}

function cards(stage: Stage): (Box & { team: number; members: number[] })[] {
  const [{ teams, things }, { width, height }] = [stage.scenery, screenOf(stage)];
  const shown =
    teams.length > MOST_CARDS ? [things[stage.selected ?? 0]?.team ?? 0] : teams.map((_, at) => at);
  const each = Math.min(300, (width - GAP) / shown.length - GAP);
  return shown.map((team, at) => {
    const all = things.flatMap((thing, agent) => (thing.team === team ? [agent] : []));
    const first = Math.max(0, all.indexOf(stage.selected ?? -1) + 1 - MOST_ROWS);
    const members = all.slice(first, first + MOST_ROWS);
    const [x, tall] = [
      (width + GAP) / 2 + (at - shown.length / 2) * (each + GAP),
      TITLE + ROW * members.length + 4,
    ];
    return { team, members, x, y: height - GAP - tall, width: each, height: tall };
  });
}

function onScreen(point: Point, stage: Stage): Point {
  return {
    x: (point.x - stage.visible.x) / typeUnit(stage),
    y: (point.y - stage.visible.y) / typeUnit(stage),
  };
}

export function agentOnCard(point: Point, stage: Stage): number | null {
  const { x, y } = onScreen(point, stage);
  const card = cards(stage).find((it) => x >= it.x && x < it.x + it.width);
  return card?.members[Math.floor((y - card.y - TITLE - 2) / ROW)] ?? null;
}

export function paintCards(context: Context, stage: Stage): void {
  const [{ plate, text }, { actors }] = [PAPER[stage.theme], told(stage)];
  for (const { team, members, x, y, width, height } of cards(stage)) {
    const { colour, deep, emblem } = liveryOf(team);
    lettered(context, stage, stage.visible, () => {
      context.translate(x, y);
      box(context, plate, 0, 0, width, height, 9);
      box(context, deep, 0, 0, width, TITLE, [9, 9, 0, 0]);
      placed(context, { x: 14, y: TITLE / 2 }, () => shape(context, white, emblem));
      write(
        context,
        white,
        fitted(context, stage.scenery.teams[team] ?? "", 12, width - 34, 700)[0],
        27,
        TITLE / 2,
      );
      members.forEach((agent, row) => {
        const [middle, { mood, caption = "" } = {}] = [TITLE + 2 + (row + 0.5) * ROW, actors[agent]];
        if (agent === stage.selected) box(context, `${colour}48`, 2, middle - ROW / 2, width - 4, ROW, 7);
        placed(context, { x: 14, y: middle + 1.5 }, () => {
          context.scale(0.4, 0.4);
          paintHead(context, stage, agent, mood);
        });
        const [name, used] = fitted(context, stage.scenery.things[agent]?.title ?? "", 12.5, width / 3, 700);
        write(context, text, name, 27, middle);
        write(context, text, fitted(context, caption, 12.5, width - used - 37, 500)[0], 31 + used, middle);
      });
    });
  }
}

/** The rank of the taken thing under a point, -1 on the bag itself, and null elsewhere. */
export function inBag(point: Point, stage: Stage): number | null {
  const { x, y } = onScreen(point, stage);
  const rank = Math.floor((x - GAP) / BAG) - 1;
  return y < GAP + BAG && rank < stage.frame.taken.length ? Math.max(-1, rank) : null;
}

export function paintBag(context: Context, stage: Stage): void {
  const [{ frame, scenery, pointer, held }, { plate, text }] = [stage, PAPER[stage.theme]];
  const isOffered = scenery.things[held ?? -1]?.role === "piece";
  if (!scenery.things.some(({ role }, thing) => role === "piece" && scenery.start.holders[thing] !== null))
    return;
  lettered(context, stage, stage.visible, () => {
    const width = BAG * (1 + frame.taken.length);
    if (isOffered && pointer && inBag(pointer, stage) !== null)
      box(context, violet, GAP - 3, GAP - 3, width + 6, BAG + 6, 13);
    box(context, plate, GAP, GAP, width, BAG, 10);
    placed(context, { x: GAP + BAG / 2, y: GAP + 29 }, () => {
      shape(context, wood, "M-4 -17l-4 -7q8 2 16 0l-4 7q10 7 8 14q-1 3 -12 3t-12 -3q-2 -7 8 -14z");
      oval(context, tan, -4, -8, 2.5, 4, 0.4);
      line(context, bark, 2, "M-5 -17h10l3 4");
      const [label, used] = fitted(context, "Bag", 10.5, BAG);
      write(context, text, label, -used / 2, 7.5);
    });
    frame.taken.forEach((thing, rank) => {
      const pose: Pose = { ...REST, x: GAP + BAG * (rank + 1.5) - 2, y: GAP + 36, size: 0.8 };
      if (thing !== held) paintPiece(context, stage, thing, pose);
    });
  });
}

/** Facts about nothing that is drawn, down the left side. */
export function paintOtherFacts(context: Context, stage: Stage, poses: (Pose | null)[]): void {
  const [{ things }, { plate, text }] = [stage.scenery, PAPER[stage.theme]];
  const rest = stage.frame.layout.tags.filter(
    ({ thing }) => !poses[thing ?? -1] && things[thing ?? -1]?.role !== "place",
  );
  const rows = rest.map((tag) => (tag.thing === null ? "" : `${things[tag.thing]?.name}: `) + said(tag));
  if (rows.length > 8) rows.splice(7, Infinity, `and ${rows.length - 7} more`);
  lettered(context, stage, stage.visible, () =>
    rows.forEach((row, rank) => {
      const [[shown, width], y] = [fitted(context, row, 11.5, 170, 500), 2 * GAP + BAG + 18 * rank];
      box(context, `${plate}d8`, GAP, y, width + 12, 16, 8);
      write(context, text, shown, GAP + 6, y + 8);
    }),
  );
}

function bannerOf(context: Context, stage: Stage): (Box & { news: string; team: number | null }) | null {
  const [{ ending, isHeldUp, actors, taken }, { width }] = [stage.frame, screenOf(stage)];
  const whole = ending ?? (isHeldUp ? "They wait for what you took." : null);
  if (whole === null) return null;
  const team = stage.scenery.things[actors.findIndex(({ mood }) => mood === "won")]?.team ?? null;
  const size = team === null ? 15 : 20;
  const [news, used] = fitted(context, whole, whole.length > 50 ? 13 : size, width - 50, 700);
  // A long one goes under the bag and the zoom buttons.
  const y = used + 32 > width - 2 * (BAG * (1 + taken.length) + 40) ? 2 * GAP + BAG : GAP + 2;
  return { news, team, x: (width - used) / 2 - 16, y, width: used + 32, height: 2 * size };
}

/** Where the zoom buttons and the banner are, in stage units. */
export function fixturesOf(context: Context, stage: Stage): Box[] {
  const [{ visible, scale }, unit, banner] = [stage, typeUnit(stage), bannerOf(context, stage)];
  const buttons = {
    x: visible.x + visible.width - 80 / scale,
    y: visible.y,
    width: 80 / scale,
    height: 42 / scale,
  };
  if (!banner) return [buttons];
  const { x, y, width, height } = banner;
  return [
    buttons,
    { x: visible.x + x * unit, y: visible.y + y * unit, width: width * unit, height: (height + 3) * unit },
  ];
}

export function paintEnding(context: Context, stage: Stage): void {
  const [{ ending }, { width, height }, banner] = [stage.frame, screenOf(stage), bannerOf(context, stage)];
  if (!banner) return;
  const [livery, { plate, text }] = [banner.team === null ? null : liveryOf(banner.team), PAPER[stage.theme]];
  lettered(context, stage, stage.visible, () => {
    context.globalAlpha = stage.previous.ending === ending ? 1 : stage.blend;
    for (let key = 0; key < 46 && livery; key++) {
      const y = ((scatter(key) + stage.time * (0.012 + 0.012 * scatter(key + 99))) % 1) * height;
      placed(context, { x: scatter(~key) * width + 9 * Math.sin(stage.time / 2 + key), y }, () => {
        context.rotate(stage.time / 2 + key);
        box(context, [livery.colour, yellow, white][key % 3] ?? white, -4, -2, 8, 4, 1);
      });
    }
    box(context, livery ? yellow : wood, banner.x - 2, banner.y - 2, banner.width + 4, banner.height + 4, 14);
    box(context, livery?.deep ?? plate, banner.x, banner.y, banner.width, banner.height, 12);
    write(context, livery ? white : text, banner.news, banner.x + 16, banner.y + banner.height / 2);
  });
}
