// Under a picture, small cards for the things that have facts but no position.

import type { PictureScene } from "../../generated/PictureScene";
import type { Box } from "../painter";
import { palette } from "../palette";
import { box } from "../shapes";
import { CHIP, type Floorplan, floorplanOf } from "./floorplan";
import { COLOURS, letter } from "./ink";
import { passage, type ProblemScene } from "./motion";
import { about, said } from "./tags";

/** If they do not all fit, the last box counts the others, and those that the action names take the ones before it. */
export function trayed(
  { scenery, tray }: Floorplan,
  named: number[],
): { thing: number | null; box: Box; others: number }[] {
  if (tray.height === 0) return [];
  const cards = scenery.things.flatMap(({ role }, thing) => (role === "card" ? [thing] : []));
  const columns = Math.min(cards.length, Math.floor(tray.width / CHIP.width));
  const room = columns * Math.round(tray.height / CHIP.height);
  let shown: (number | null)[] = cards;
  if (cards.length > room) {
    const first = cards.slice(0, room - 1);
    const late = cards.slice(room - 1).filter((card) => named.includes(card));
    shown = [
      ...first
        .reverse()
        .map((card) => (named.includes(card) ? card : (late.pop() ?? card)))
        .reverse(),
      null,
    ];
  }
  const left = tray.x + (tray.width - columns * CHIP.width) / 2;
  return shown.map((thing, at) => {
    const [x, y] = [left + (at % columns) * CHIP.width, tray.y + Math.floor(at / columns) * CHIP.height];
    return {
      thing,
      box: { x: x + 3, y, width: CHIP.width - 6, height: CHIP.height - 6 },
      others: cards.length - at,
    };
  });
}

export function paintTray(context: CanvasRenderingContext2D, stage: ProblemScene, scene: PictureScene): void {
  const [named, colours] = [passage(stage).shown.action?.things ?? [], COLOURS[stage.theme]];
  for (const { thing, box: own, others } of trayed(floorplanOf(stage), named)) {
    const [{ x, y, width, height }, facts] = [own, thing === null ? [] : about(scene.tags, thing).map(said)];
    if (thing !== null && named.includes(thing))
      box(context, palette.violet, x - 2.5, y - 2.5, width + 5, height + 5, 11);
    box(context, colours.floor, x, y, width, height, 9);
    const name = thing === null ? `and ${others} more` : (stage.scenery.things[thing]?.name ?? "");
    const [middle, room] = [x + width / 2, width - 12];
    letter(
      context,
      name,
      { x: middle, y: y + (facts.length > 0 ? 12 : 20) },
      { size: 14, colour: colours.text, room, weight: 700 },
    );
    letter(
      context,
      facts.join(", "),
      { x: middle, y: y + 28 },
      { size: 12, colour: colours.faint, room, weight: 500 },
    );
  }
}
