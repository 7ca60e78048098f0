// What the pieces stand on, by layout.

import type { PictureScene } from "../../generated/PictureScene";
import { mix, palette } from "../palette";
import { box, line, shape } from "../shapes";
import { paintCards } from "./cards";
import { pegHeight } from "./family";
import { bounds, floorplanOf } from "./floorplan";
import { paintWantedTowers } from "./goal";
import { COLOURS, legible, letter } from "./ink";
import { paintMap } from "./map";
import type { ProblemScene } from "./motion";
import { nameOf } from "./names";
import { LANDING, SHAFT } from "./plots";
import { posesOf } from "./poses";
import { paintTiles } from "./tiles";

type Context = CanvasRenderingContext2D;

export function paintGround(context: Context, stage: ProblemScene, scene: PictureScene): void {
  const { visible, scenery } = stage;
  box(context, COLOURS[stage.theme].backdrop, visible.x, visible.y, visible.width, visible.height);
  const painters = {
    map: paintMap,
    grid: paintTiles,
    floors: paintFloors,
    bench: paintBench,
    graph: paintCards,
  };
  painters[scenery.layout](context, stage, scene);
  if (scenery.layout !== "bench" && scene.pieces.some(({ holder }) => holder === null))
    paintNowhere(context, stage);
}

function fillBelow(context: Context, { visible }: ProblemScene, colour: string, top: number): void {
  box(context, colour, visible.x, top, visible.width, Math.max(0, visible.y + visible.height - top));
}

function paintBench(context: Context, stage: ProblemScene): void {
  const { loose } = floorplanOf(stage);
  fillBelow(context, stage, COLOURS[stage.theme].rim, loose.y + loose.height);
  paintWantedTowers(context, stage);
  const peg = pegHeight(stage.scenery.things);
  for (const { piece, x, y, scale } of peg > 0 ? posesOf(floorplanOf(stage), stage.scenery.start) : []) {
    if (stage.scenery.things[piece.thing]?.sprite === "slab")
      box(context, palette.bark, x - 4, y - peg * scale, 8, peg * scale, 4);
  }
}

function paintFloors(context: Context, stage: ProblemScene): void {
  const [{ sites, movers }, colours] = [floorplanOf(stage), COLOURS[stage.theme]];
  const all = bounds([...sites.values()]);
  fillBelow(context, stage, colours.meadow, all.y + all.height);
  box(context, colours.wall, all.x - 8, all.y - 8, all.width + 16, all.height + 10);
  shape(context, palette.red, `M${all.x - 20} ${all.y - 6}l22 -22h${all.width - 4}l22 22z`);
  for (const [place, { x, y, width, height }] of sites) {
    box(context, colours.floor, x, y, width, height - 5);
    const style = { size: legible(17, stage.scale), colour: colours.text, room: LANDING - 10, weight: 700 };
    letter(
      context,
      stage.scenery.things[place]?.name ?? "",
      { x: x + LANDING / 2, y: y + height / 2 },
      style,
    );
  }
  context.globalAlpha = 0.8;
  movers.forEach((_, at) => {
    const x = all.x + LANDING + at * SHAFT;
    box(context, mix(colours.backdrop, colours.road, 0.4), x + 2, all.y, SHAFT - 4, all.height - 5);
    line(context, colours.wall, 2, `M${x + SHAFT / 2} ${all.y}v${all.height - 6}`);
  });
  context.globalAlpha = 1;
  movers.forEach((lift, at) => {
    const style = { size: legible(16, stage.scale), colour: colours.text, room: SHAFT - 6, weight: 700 };
    const foot = { x: all.x + LANDING + (at + 0.5) * SHAFT, y: all.y + all.height + 17 };
    letter(context, nameOf(stage.scenery, lift), foot, style);
  });
}

function paintNowhere(context: Context, stage: ProblemScene): void {
  const [{ x, y, width, height }, { floor, faint }] = [floorplanOf(stage).loose, COLOURS[stage.theme]];
  box(context, floor, x, y, width, height, 12);
  letter(
    context,
    "nowhere",
    { x: x + width - 10, y: y + 12 },
    { size: 12, colour: faint, room: width, align: "right" },
  );
}
