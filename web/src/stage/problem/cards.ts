// A state in which nothing has a position: a card for each object, and an arrow for each fact that joins two.

import type { PicturePath } from "../../generated/PicturePath";
import type { PictureScene } from "../../generated/PictureScene";
import type { Box, Point } from "../painter";
import { mix, palette } from "../palette";
import { between, box, line } from "../shapes";
import { floorplanOf, LINE, PLATE } from "./floorplan";
import { arrowhead } from "./ground";
import { COLOURS, dye, letter } from "./ink";
import { passage, type ProblemScene } from "./motion";
import { about, changing, compared, type Sign } from "./tags";

export function paintCards(context: CanvasRenderingContext2D, stage: ProblemScene): void {
  const [{ scenery, theme }, { shown, to }] = [stage, passage(stage)];
  const [{ sites }, colours] = [floorplanOf(scenery), COLOURS[theme]];
  const tint = (sign: Sign): string =>
    sign === "" ? colours.faint : mix(sign === "+ " ? palette.leaf : palette.red, colours.text, 0.3);
  paintArrows(context, stage, shown.scene, to, tint);
  const kinds = [...new Set([...sites.keys()].map((card) => scenery.things[card]?.kinds[0]))];
  for (const [card, { x, y, width, height }] of sites) {
    const thing = scenery.things[card];
    if (shown.action?.things.includes(card))
      box(context, palette.violet, x - 4, y - 4, width + 8, height + 8, 13);
    box(context, mix(colours.floor, dye(kinds.indexOf(thing?.kinds[0])), 0.4), x, y, width, height, 10);
    box(context, colours.floor, x + 2, y + PLATE, width - 4, height - PLATE - 2, [0, 0, 8, 8]);
    const room = width - 18;
    const title = { size: 15, colour: colours.text, room, weight: 700 };
    letter(context, thing?.name ?? "", { x: x + width / 2, y: y + PLATE / 2 + 1 }, title);
    const [own, most] = [
      changing(about(shown.scene.tags, card), about(to.tags, card)),
      Math.floor((height - PLATE) / LINE),
    ];
    own.slice(0, most).forEach(([text, sign], row) => {
      const said = row === most - 1 && own.length > most ? `and ${own.length - row} more` : text;
      const style = { size: 13, colour: tint(sign), room, align: "left", weight: sign ? 700 : 500 } as const;
      letter(context, said, { x: x + 9, y: y + PLATE + 4 + (row + 0.5) * LINE }, style);
    });
  }
}

function paintArrows(
  context: CanvasRenderingContext2D,
  { scenery, theme }: ProblemScene,
  now: PictureScene,
  next: PictureScene,
  tint: (sign: Sign) => string,
): void {
  const { sites } = floorplanOf(scenery);
  const bundles = new Map<string, [PicturePath, Sign][]>();
  for (const entry of compared(now.paths, next.paths, ({ from, to, word }) => `${from} ${to} ${word}`)) {
    const ends = `${entry[0].from} ${entry[0].to}`;
    bundles.set(ends, [...(bundles.get(ends) ?? []), entry]);
  }
  const isCrowded = bundles.size > 3 * sites.size;
  for (const bundle of bundles.values()) {
    const [[{ from, to }, sign]] = bundle as [[PicturePath, Sign]];
    const [one, other] = [sites.get(from), sites.get(to)];
    if (!one || !other) continue;
    const [start, end] = [rim(one, other), rim(other, one)];
    const colour = sign ? tint(sign) : COLOURS[theme].road;
    line(context, colour, sign ? 4 : 2, `M${start.x} ${start.y}L${end.x} ${end.y}`);
    arrowhead(context, colour, start, end, 1 - 7 / Math.hypot(end.x - start.x, end.y - start.y));
    if (isCrowded && !sign) continue;
    // An arrow and the one that comes back keep their labels apart.
    const [at, lift] = [between(start, end, 0.5), from < to ? -8 : 8];
    const text = bundle.map(([{ word }, own]) => own + (scenery.words[word] ?? "")).join(", ");
    letter(context, text, { x: at.x, y: at.y + lift }, { size: 12, colour: tint(sign), room: 96 });
  }
}

/** Where the line from one card's middle to another's leaves the first. */
function rim(own: Box, other: Box): Point {
  const [dx, dy] = [other.x - own.x, other.y - own.y];
  const share = Math.min((own.width / 2 + 3) / Math.abs(dx), (own.height / 2 + 3) / Math.abs(dy));
  return { x: own.x + own.width / 2 + dx * share, y: own.y + own.height / 2 + dy * share };
}
