// Any problem, in the picture that Rust has inferred for it.

import type { ProblemFrame } from "../../generated/ProblemFrame";
import type { ProblemInput } from "../../generated/ProblemInput";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Box, Painter, Point } from "../painter";
import { palette } from "../palette";
import { contains, floorplanFor, floorplanOf } from "./floorplan";
import { paintGround } from "./ground";
import { moving, passage, type ProblemScene } from "./motion";
import { paintNotes, paintTooltip } from "./notes";
import { boxOf, paintPiece } from "./pieces";
import { paintTray, trayed } from "./tray";

interface Hit {
  thing: number;
  box: Box;
  isPiece: boolean;
}

/** What lies under a point, the topmost first. */
export function hits(point: Point, stage: ProblemScene): Hit[] {
  const plan = floorplanOf(stage);
  const sites = [...plan.sites].map(([thing, box]): Hit => ({ thing, box, isPiece: false }));
  for (const { thing, box } of trayed(plan, passage(stage).shown.action?.things ?? []))
    if (thing !== null) sites.push({ thing, box, isPiece: false });
  const pieces = moving(stage).map((pose) => ({
    thing: pose.piece.thing,
    box: boxOf(stage, pose),
    isPiece: true,
  }));
  const isUnder = ({ box, thing }: Hit): boolean => {
    // A slab takes whatever is let go above it.
    const above = stage.held !== null && stage.scenery.things[thing]?.sprite === "slab" ? 48 : 0;
    return contains({ ...box, y: box.y - above, height: box.height + above }, point);
  };
  return [...sites, ...pieces].filter(isUnder).reverse();
}

const targets = (point: Point, stage: ProblemScene): Hit[] =>
  hits(point, stage).filter((it) => it.thing !== stage.held);

/** A gallery picture has no notes, and so needs no room for them. */
function closeUp(context: CanvasRenderingContext2D, stage: ProblemScene): void {
  const { width, height } = floorplanOf(stage);
  const zoom = Math.min(1.25, stage.visible.width / width);
  context.transform(zoom, 0, 0, zoom, ((1 - zoom) * width) / 2, ((1 - zoom) * height) / 2);
}

export const problemPainter: Painter<ProblemScenery, ProblemFrame, ProblemInput> = {
  zoomable: true,
  size: floorplanFor,
  hint: (_, { layout }, isGuided) =>
    layout === "graph"
      ? "Point at a card for all its facts."
      : isGuided
        ? "Drag a thing elsewhere to change the state."
        : "Drag a thing elsewhere, and the agent plans again.",
  paint(context, stage) {
    const [{ pointer, held }, { shown, to, share }] = [stage, passage(stage)];
    const scene = share > 0.5 ? to : shown.scene;
    if (stage.thumbnail) closeUp(context, stage);
    paintGround(context, stage, scene);
    paintTray(context, stage, scene);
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
