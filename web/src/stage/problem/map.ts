// Places as clearings in a meadow, each with its landmark and its name, and the roads between them.

import type { PictureScene } from "../../generated/PictureScene";
import type { Sprite } from "../../generated/Sprite";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { box, clamp, line, placed } from "../shapes";
import { bounds, contains, type Floorplan, floorplanOf, type Site } from "./floorplan";
import { COLOURS, type Colours, dye, legible, letter } from "./ink";
import { paintMeadow } from "./meadow";
import { passage, type ProblemScene } from "./motion";
import { arrowhead, joined } from "./paths";
import { PLATE, VERGE } from "./plots";
import { DRAWINGS } from "./sprites";
import { about, said } from "./tags";

type Context = CanvasRenderingContext2D;

/** A map of very many places gets its landmarks, edges and names only when it is zoomed in. */
const isDetailed = (stage: ProblemScene): boolean =>
  stage.scale > 0.25 || floorplanOf(stage).sites.size <= 60;

/** In CSS pixels. */
const LEAST_NAME = 8;

const GROUNDS: Partial<Record<Sprite, keyof Colours>> = {
  airport: "paving",
  city: "paving",
  depot: "paving",
  school: "paving",
  shop: "paving",
  street: "paving",
  room: "boards",
};

export interface Road {
  start: Point;
  end: Point;
  /** Where it runs one way: the share of it at which an arrowhead is in the open. */
  arrow: number | null;
}

/** Where a mover stands. */
const door = ({ caption }: Floorplan, { x, y, height, bay }: Site): Point => ({
  x: x + VERGE + bay / 2,
  y: y + height - PLATE - caption - 4,
});

/** The share of a road that lies under the place which it starts from, or behind its landmark. */
function covered({ x, y, width, height }: Site, door: Point, far: Point): number {
  const [across, down] = [
    far.x > door.x ? x + width - door.x : door.x - x,
    far.y > door.y ? y + height - door.y : door.y - y,
  ];
  return Math.min(across / Math.abs(far.x - door.x), down / Math.abs(far.y - door.y));
}

function roadsOf(plan: Floorplan, { paths }: PictureScene): Road[] {
  const isJoined = joined(paths);
  return paths.flatMap(({ from, to }) => {
    const [one, other, isOneWay] = [plan.sites.get(from), plan.sites.get(to), !isJoined(to, from)];
    if (!one || !other || (!isOneWay && from > to)) return [];
    const [start, end] = [door(plan, one), door(plan, other)];
    const arrow = isOneWay ? (covered(one, start, end) + 1 - covered(other, end, start)) / 2 : null;
    return [{ start, end, arrow }];
  });
}

export function paintMap(context: Context, stage: ProblemScene, scene: PictureScene): void {
  const [plan, { things, start }] = [floorplanOf(stage), stage.scenery];
  if ([...plan.sites.keys()].some((place) => things[place]?.sprite !== "room"))
    paintMeadow(context, stage, () => roadsOf(plan, start));
  paintRegions(context, stage);
  paintRoads(context, stage, roadsOf(plan, scene));
  if (scene.paths.length === 0) paintRoute(context, stage);
  for (const [place, site] of plan.sites) {
    if (contains(stage.visible, site, site.width + site.height))
      paintPlace(context, stage, scene, place, site);
  }
}

function paintRegions(context: Context, stage: ProblemScene): void {
  const [{ sites }, { things }, colours] = [floorplanOf(stage), stage.scenery, COLOURS[stage.theme]];
  const hasFacts = stage.scenery.start.tags.some(({ thing }) => sites.has(thing ?? -1));
  for (const region of new Set(things.map((thing) => thing.region))) {
    const own = [...sites].filter(([place]) => things[place]?.region === region).map(([, site]) => site);
    if (region === null || own.length === 0) continue;
    const { x, y, width, height } = bounds(own);
    box(context, colours.region, x - 12, y - 24, width + 24, height + (hasFacts ? 46 : 32), 28);
    const style = { size: legible(15, stage.scale), colour: colours.text, room: width, weight: 700 };
    letter(context, things[region]?.name ?? "", { x: x + width / 2, y: y - 9 }, style);
  }
}

function paintRoads(context: Context, stage: ProblemScene, roads: Road[]): void {
  const [colours, { size }] = [COLOURS[stage.theme], floorplanOf(stage).sites];
  const route = roads.map(({ start, end }) => `M${start.x} ${start.y}L${end.x} ${end.y}`).join("");
  // Where nearly everything is joined, wide roads would pave the whole stage.
  const width = roads.length > 2.5 * size ? 6 : 20;
  if (isDetailed(stage)) line(context, mix(colours.earth, palette.bark, 0.22), width + 4, route);
  line(context, colours.earth, width, route);
  for (const { start, end, arrow } of roads)
    if (arrow !== null) arrowhead(context, colours.faint, start, end, arrow);
}

/** Where there are no roads, a dotted line shows the journey that is under way. */
function paintRoute(context: Context, stage: ProblemScene): void {
  const [{ shown, to }, plan] = [passage(stage), floorplanOf(stage)];
  for (const mover of plan.movers.filter((it) => shown.action?.things.includes(it))) {
    const [one, other] = [shown.scene, to].map(({ pieces }) =>
      plan.sites.get(pieces.find(({ thing }) => thing === mover)?.holder ?? -1),
    );
    if (!one || !other) continue;
    const [start, end] = [door(plan, one), door(plan, other)];
    context.setLineDash([0.1, 11]);
    line(context, COLOURS[stage.theme].faint, 4, `M${start.x} ${start.y}L${end.x} ${end.y}`);
    context.setLineDash([]);
  }
}

function paintPlace(
  context: Context,
  stage: ProblemScene,
  { tags }: PictureScene,
  place: number,
  site: Site,
): void {
  const [{ name = "", sprite } = {}, colours] = [stage.scenery.things[place], COLOURS[stage.theme]];
  const [{ x, width }, ground] = [site, colours[(sprite && GROUNDS[sprite]) ?? "earth"]];
  const [back, front] = [door(floorplanOf(stage), site).y - site.depth, site.y + site.height - PLATE / 2];
  const corners = sprite === "room" ? [0, 0, 10, 10] : 30;
  if (isDetailed(stage))
    box(context, mix(ground, palette.bark, 0.25), x, back + 5, width, front - back, corners);
  box(context, ground, x, back, width, front - back, corners);
  if (sprite && isDetailed(stage)) {
    // A wall spans the place. Anything else keeps clear of a large yard.
    const at =
      sprite === "room"
        ? { x: x + width / 2, y: back + 1 }
        : { x: x + Math.min(width / 2, 84), y: back + 12 };
    placed(context, at, () => DRAWINGS[sprite](context, { colour: dye(place), stride: 0, length: width }));
  }
  if (stage.thumbnail || !isDetailed(stage)) return;
  // On a large map a name grows further, and may use the gap beside its place.
  const size = clamp(LEAST_NAME / stage.scale, legible(15, stage.scale), 32);
  const style = { size, colour: colours.text, room: width + (size > 21 ? 12 : -16), weight: 700 };
  letter(context, name, { x: x + width / 2, y: front + 2 }, { ...style, plate: colours.floor });
  const facts = {
    size: legible(12, stage.scale),
    colour: colours.faint,
    room: width - 8,
    plate: colours.floor,
  };
  letter(
    context,
    about(tags, place).map(said).join(", "),
    { x: x + width / 2, y: front + 2 + 1.35 * style.size },
    facts,
  );
}
