// Any problem, in the picture that Rust has inferred for it.

import type { ProblemFrame } from "../../generated/ProblemFrame";
import type { ProblemInput } from "../../generated/ProblemInput";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Box, Painter, Point } from "../painter";
import { palette } from "../palette";
import { box } from "../shapes";
import { paintCards } from "./cards";
import { floorplanOf } from "./floorplan";
import { paintWantedTowers } from "./goal";
import { paintGround } from "./ground";
import { COLOURS } from "./ink";
import { moving, passage, type ProblemScene } from "./motion";
import { paintNotes, paintTooltip } from "./notes";
import { boxOf, paintPiece } from "./pieces";

interface Hit {
  thing: number;
  box: Box;
  isPiece: boolean;
}

/** What lies under a point, the topmost first. */
function hits({ x, y }: Point, stage: ProblemScene): Hit[] {
  const sites = [...floorplanOf(stage.scenery).sites].map(([thing, box]) => ({ thing, box, isPiece: false }));
  const pieces = moving(stage).map((pose) => ({
    thing: pose.piece.thing,
    box: boxOf(stage, pose),
    isPiece: true,
  }));
  const isUnder = ({ box, thing }: Hit): boolean => {
    // A slab takes whatever is let go above it.
    const top = stage.held !== null && stage.scenery.things[thing]?.sprite === "slab" ? box.y - 48 : box.y;
    return x >= box.x && x <= box.x + box.width && y >= top && y <= box.y + box.height;
  };
  return [...sites, ...pieces].filter(isUnder).reverse();
}

const targets = (point: Point, stage: ProblemScene): Hit[] =>
  hits(point, stage).filter((it) => it.thing !== stage.held);

export const problemPainter: Painter<ProblemScenery, ProblemFrame, ProblemInput> = {
  zoomable: true,
  size: floorplanOf,
  hint: (_, { layout }) =>
    layout === "graph"
      ? "Point at a card for all its facts."
      : "Drag a thing elsewhere, and the agent plans again.",
  paint(context, stage) {
    const [{ visible, pointer, held }, { shown, to, share }] = [stage, passage(stage)];
    const scene = share > 0.5 ? to : shown.scene;
    box(context, COLOURS[stage.theme].backdrop, visible.x, visible.y, visible.width, visible.height);
    if (stage.scenery.layout === "graph") paintCards(context, stage);
    if (stage.scenery.layout === "bench") paintWantedTowers(context, stage);
    paintGround(context, stage, scene);
    const poses = moving(stage);
    for (const pose of poses) {
      context.globalAlpha = pose.piece.thing === held ? 0.3 : 1;
      paintPiece(context, stage, scene, pose);
    }
    context.globalAlpha = 1;
    if (stage.thumbnail) return;
    const [hit, carried] = [
      pointer && targets(pointer, stage)[0],
      poses.find(({ piece }) => piece.thing === held),
    ];
    if (hit) {
      context.beginPath();
      context.roundRect(hit.box.x - 3, hit.box.y - 3, hit.box.width + 6, hit.box.height + 6, 10);
      Object.assign(context, { strokeStyle: palette.violet, lineWidth: 2.5 / stage.scale }).stroke();
    }
    if (carried && pointer)
      paintPiece(context, stage, scene, { ...carried, x: pointer.x, y: pointer.y + 16 });
    paintNotes(context, stage);
    if (hit && pointer && held === null) paintTooltip(context, stage, hit.thing, pointer);
  },
  agentAt: () => null,
  grab: (point, stage) => hits(point, stage).find(({ isPiece }) => isPiece)?.thing ?? null,
  drop(point, stage) {
    const name = (thing: number | null): string => stage.scenery.things[thing ?? -1]?.name ?? "";
    const onto = targets(point, stage).map(({ thing }) => name(thing));
    return onto.length > 0 ? { drag: { thing: name(stage.held), onto } } : null;
  },
};
