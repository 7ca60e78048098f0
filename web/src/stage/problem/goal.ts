// The towers that the goal asks for, in small, beside a bench.

import { palette } from "../palette";
import { box, placed } from "../shapes";
import { widthOfThing } from "./family";
import { floorplanOf, SIDEBOARD } from "./floorplan";
import { COLOURS, dye, letter } from "./ink";
import type { ProblemScene } from "./motion";
import { DRAWINGS } from "./sprites";
import { BODIES } from "./sprites/bodies";

export function paintWantedTowers(context: CanvasRenderingContext2D, stage: ProblemScene): void {
  const { scenery, theme } = stage;
  const { goal, things } = scenery;
  const isBlock = (thing: number | null): thing is number => things[thing ?? -1]?.sprite === "block";
  const pairs = goal.pieces.filter(({ manner, holder }) => manner === "on" && isBlock(holder));
  const above = new Map(pairs.map(({ holder, thing }) => [holder, thing]));
  const towers = [...above.keys()]
    .filter((block) => pairs.every(({ thing }) => thing !== block))
    .filter(isBlock)
    .map((base) => {
      const tower = new Set([base]);
      for (const block of tower) tower.add(above.get(block) ?? block);
      return [...tower];
    });
  if (towers.length === 0) return;
  const [{ loose }, { height }] = [floorplanOf(stage), BODIES.block];
  const width = Math.max(...towers.flat().map((block) => widthOfThing(scenery, block)));
  const [across, down] = [
    towers.length * (width + 10) + 30,
    Math.max(...towers.map((it) => it.length)) * height + 56,
  ];
  const scale = Math.min(0.7, (loose.width * SIDEBOARD) / across, (loose.height - 20) / down);
  placed(context, { x: loose.x + loose.width - across * scale + 6, y: loose.y + 8 }, () => {
    context.scale(scale, scale);
    box(context, COLOURS[theme].floor, 0, 0, across, down, 14);
    letter(
      context,
      "goal",
      { x: across / 2, y: 21 },
      { size: 24, colour: COLOURS[theme].faint, room: across },
    );
    towers.forEach((tower, column) =>
      tower.forEach((block, row) =>
        placed(context, { x: 20 + (column + 0.5) * (width + 10) - 5, y: down - 12 - row * height }, () => {
          DRAWINGS.block(context, { colour: dye(block), stride: 0, length: widthOfThing(scenery, block) });
          letter(
            context,
            things[block]?.name ?? "",
            { x: 0, y: -19 },
            { size: 22, colour: palette.ink, room: 42, weight: 700 },
          );
        }),
      ),
    );
  });
}
