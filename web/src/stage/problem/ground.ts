// Places, and what lies between them.

import type { PicturePath } from "../../generated/PicturePath";
import type { PictureScene } from "../../generated/PictureScene";
import type { Box, Point } from "../painter";
import { mix, palette } from "../palette";
import { between, box, line, oval, placed, shape } from "../shapes";
import { floorplanOf, PLATE, SHAFT, TILE } from "./floorplan";
import { COLOURS, letter } from "./ink";
import type { ProblemScene } from "./motion";
import { about, said } from "./tags";

type Context = CanvasRenderingContext2D;

export function paintGround(context: Context, stage: ProblemScene, scene: PictureScene): void {
  const { layout } = stage.scenery;
  if (layout === "map") paintMap(context, stage, scene);
  if (layout === "grid") paintGrid(context, stage, scene);
  if (layout === "floors") paintFloors(context, stage);
  if (layout === "bench") {
    const [{ loose }, { visible }] = [floorplanOf(stage.scenery), stage];
    const top = loose.y + loose.height;
    box(
      context,
      COLOURS[stage.theme].rim,
      visible.x,
      top,
      visible.width,
      Math.max(0, visible.y + visible.height - top),
    );
  }
}

const key = (from: number, to: number): number => from * 2 ** 20 + to;
export const joined = (paths: PicturePath[]): ((from: number, to: number) => boolean) => {
  const all = new Set(paths.map(({ from, to }) => key(from, to)));
  return (from, to) => all.has(key(from, to));
};

export function arrowhead(context: Context, colour: string, from: Point, to: Point, share: number): void {
  placed(context, between(from, to, share), () => {
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    shape(context, colour, "M-6 -6l12 6l-12 6z");
  });
}

function paintMap(context: Context, { scenery, theme }: ProblemScene, { paths, tags }: PictureScene): void {
  const [{ sites, street }, { things }, colours] = [floorplanOf(scenery), scenery, COLOURS[theme]];
  for (const region of new Set(things.map((thing) => thing.region))) {
    const own = [...sites].filter(([place]) => things[place]?.region === region).map(([, site]) => site);
    if (region === null || own.length === 0) continue;
    const [x, y] = [Math.min(...own.map((it) => it.x)), Math.min(...own.map((it) => it.y))];
    const width = Math.max(...own.map((it) => it.x + it.width)) - x;
    const height = Math.max(...own.map((it) => it.y + it.height)) - y;
    box(context, colours.region, x - 14, y - 26, width + 28, height + 38, 20);
    const style = { size: 15, colour: colours.text, room: width, weight: 700 };
    letter(context, things[region]?.name ?? "", { x: x + width / 2, y: y - 12 }, style);
  }
  const door = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height - street / 2 });
  const isJoined = joined(paths);
  const roads = paths.flatMap(({ from, to }) => {
    const [one, other, isOneWay] = [sites.get(from), sites.get(to), !isJoined(to, from)];
    return one && other && (isOneWay || from < to) ? [{ start: door(one), end: door(other), isOneWay }] : [];
  });
  const route = roads.map(({ start, end }) => `M${start.x} ${start.y}L${end.x} ${end.y}`).join("");
  // Where nearly everything is joined, wide roads would pave the whole stage.
  line(context, colours.road, roads.length > 3 * sites.size ? 4 : 20, route);
  context.setLineDash([8, 12]);
  if (roads.length <= 3 * sites.size) line(context, colours.floor, 2, route);
  context.setLineDash([]);
  for (const { start, end } of roads.filter((it) => it.isOneWay))
    arrowhead(context, colours.faint, start, end, 0.5);
  for (const [place, { x, y, width, height }] of sites) {
    box(context, colours.rim, x, y, width, height + 4, 14);
    box(context, colours.floor, x + 3, y + PLATE, width - 6, height - PLATE - 2, [3, 3, 11, 11]);
    const own = about(tags, place).map(said);
    const [plate, room] = [y + PLATE / 2 + 1, own.length > 0 ? width / 2 - 12 : width - 16];
    const name = {
      size: 15,
      colour: colours.text,
      room,
      weight: 700,
      align: own.length > 0 ? "left" : "center",
    } as const;
    letter(
      context,
      things[place]?.name ?? "",
      { x: own.length > 0 ? x + 10 : x + width / 2, y: plate },
      name,
    );
    const aside = { size: 12, colour: colours.faint, room, align: "right" } as const;
    letter(context, own.join(", "), { x: x + width - 10, y: plate }, aside);
  }
}

function paintGrid(context: Context, { scenery, theme }: ProblemScene, { paths, tags }: PictureScene): void {
  const [{ sites }, colours, isJoined] = [floorplanOf(scenery), COLOURS[theme], joined(paths)];
  for (const { x, y } of sites.values()) box(context, colours.wall, x - 16, y - 16, TILE + 32, TILE + 32, 12);
  const byCell = new Map([...sites.keys()].map((place) => [String(scenery.things[place]?.cell), place]));
  let walls = "";
  for (const [place, { x, y }] of sites) {
    const [column, row] = scenery.things[place]?.cell ?? [0, 0];
    box(
      context,
      mix(colours.floor, colours.rim, (column + row) % 2 ? 0.45 : 0),
      x,
      y,
      TILE + 0.5,
      TILE + 0.5,
    );
    const isWalled = (other: number | undefined): boolean =>
      other !== undefined &&
      scenery.start.paths.length > 0 &&
      !isJoined(place, other) &&
      !isJoined(other, place);
    if (isWalled(byCell.get(String([column + 1, row])))) walls += `M${x + TILE} ${y}v${TILE}`;
    if (isWalled(byCell.get(String([column, row + 1])))) walls += `M${x} ${y + TILE}h${TILE}`;
  }
  line(context, colours.wall, 7, walls);
  for (const { thing, text } of tags) {
    const site = thing === null ? undefined : sites.get(thing);
    if (!site) continue;
    const middle = { x: site.x + TILE / 2, y: site.y + TILE / 2 };
    oval(context, mix(colours.floor, palette.teal, 0.45), middle.x, middle.y, 29);
    oval(context, colours.floor, middle.x, middle.y, 24);
    letter(context, text, middle, { size: 11, colour: colours.faint, room: 44 });
  }
}

function paintFloors(context: Context, { scenery, theme }: ProblemScene): void {
  const [{ sites, movers }, colours] = [floorplanOf(scenery), COLOURS[theme]];
  for (const { x, y, width, height } of sites.values())
    box(context, colours.wall, x - 8, y - 8, width + 16, height + 12, 6);
  for (const [place, { x, y, width, height }] of sites) {
    box(context, colours.floor, x, y, width, height - 5);
    const style = { size: 17, colour: colours.text, room: 78, weight: 700 };
    letter(context, scenery.things[place]?.name ?? "", { x: x + 45, y: y + height / 2 }, style);
    movers.forEach((_, at) =>
      box(context, colours.road, x + 92 + at * SHAFT, y - 0.5, SHAFT - 4, height + 1),
    );
  }
}
