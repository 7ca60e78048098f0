// The ground: a mown field in a wood, with each team's spawn points.

import { type Art, draw, rect, tinted } from "../art";
import { Layer } from "../layer";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { box, line, placed, scatter, shape } from "../shapes";
import { kitOf, TEAMS } from "./kit";
import { cellOf, type Context, type CoverScene, fieldSize, middleOf, TILE } from "./layout";

const { night, white, cream, grass, lime, leaf, pine, bark, yellow, pink, sand } = palette;

const TREE: Art = [
  [bark, "M0 0v-26", 8],
  [pine, disc(-15, -33, 18) + disc(16, -34, 17) + disc(0, -50, 22)],
  [leaf, disc(-5, -54, 14) + disc(-17, -38, 10)],
];
const FIR: Art = [
  [bark, "M0 0v-12", 7],
  [pine, "M0 -76l17 27h-7l15 21h-8l13 18h-60l13 -18h-8l15 -21h-7z"],
  [leaf, "M0 -76v24l-17 3zM-10 -47l10 -2v18l-25 3z"],
];
const BUSH: Art = [
  [pine, "M-22 0a11 11 0 0 1 5 -18a13 13 0 0 1 24 -3a12 12 0 0 1 15 21z"],
  [pink, disc(-9, -12, 2) + disc(3, -18, 2) + disc(12, -8, 2)],
];

/** How far the colours are mixed with the night. */
export const dusk = ({ theme }: CoverScene): number => (theme === "dark" ? 0.42 : 0);

/** Trees stand well back from the field, and are larger round a larger one. */
function paintWood(context: Context, scene: CoverScene): void {
  const [{ visible }, { width, height }] = [scene, fieldSize(scene.scenery)];
  const size = Math.max(0.9, Math.sqrt(height / 560));
  const [gap, plants] = [62 * size, [TREE, FIR, TREE, BUSH].map((art) => tinted(art, night, dusk(scene)))];
  for (let row = Math.floor(visible.y / gap) - 1; row * gap < visible.y + visible.height + 2 * gap; row++) {
    for (
      let column = Math.floor(visible.x / gap) - 1;
      column * gap < visible.x + visible.width + gap;
      column++
    ) {
      const key = 977 * row + column;
      const at = { x: (column + 0.7 * scatter(key)) * gap, y: (row + 0.6 * scatter(~key)) * gap };
      const isNear = Math.abs(at.x - width / 2) < width / 2 + 30 + 34 * size && at.y > -34;
      const plant = plants[Math.floor(scatter(key + 7) * 5.5)];
      if (plant && !(isNear && at.y < height + 90 * size)) draw(context, plant, at, { size });
    }
  }
}

function paintBunting(context: Context, scene: CoverScene): void {
  const { width } = fieldSize(scene.scenery);
  for (let x = 0; x < width; x += 2 * TILE.width) {
    const span = Math.min(2 * TILE.width, width - x);
    line(context, mix(cream, night, dusk(scene)), 1.2, `M${x} -30q${span / 2} 12 ${span} 0`);
    for (let flag = 1; flag < 6 && span > TILE.width; flag++) {
      const colour = [kitOf(0).colour, yellow, kitOf(1).colour, white][(flag + x / 96) % 4] ?? white;
      const sag = (24 * flag * (6 - flag)) / 36;
      shape(context, mix(colour, night, dusk(scene) / 2), `M${x + 16 * flag - 5} ${sag - 30}h10l-5 10z`);
    }
    line(context, mix(bark, night, dusk(scene)), 3, `M${x} -32v22m${span} 0v-22`);
  }
}

function paintTurf(context: Context, scene: CoverScene): void {
  const [{ scenery }, { width, height }] = [scene, fieldSize(scene.scenery)];
  const [turf, lit] = [
    mix(grass, lime, 0.55),
    (colour: string) => mix(colour, mix(night, pine, 0.3), dusk(scene)),
  ];
  box(context, lit(sand), -7, -7, width + 14, height + 14, 9);
  box(context, lit(turf), 0, 0, width, height, 3);
  let [squares, tufts] = ["", ""];
  scenery.tiles.forEach((_, tile) => {
    const { x, y } = cellOf(scenery, tile);
    const [left, top] = [x * TILE.width, y * TILE.height];
    if ((x + y) % 2) squares += rect(left, top, TILE.width, TILE.height);
    if (scatter(tile) < 0.2)
      tufts += `M${left + 8 + ((tile * 7) % 28)} ${top + 12 + ((tile * 11) % 22)}l-2 -4m5 4v-5m3 5l2 -4`;
  });
  shape(context, lit(mix(turf, grass, 0.4)), squares);
  line(context, lit(mix(grass, leaf, 0.35)), 1.2, tufts);
}

function paintSpawns(context: Context, scene: CoverScene): void {
  for (const team of TEAMS) {
    const { colour, pale, emblem } = kitOf(team);
    for (const tile of scene.scenery.spawns[team]) {
      placed(context, middleOf(scene.scenery, tile), () => {
        box(context, mix(pale, night, dusk(scene)), -21, -17, 42, 34, 7);
        context.scale(1.3, 1.08);
        line(context, mix(colour, night, dusk(scene) / 2), 2.5, emblem);
        context.scale(0.45, 0.45);
        shape(context, mix(colour, night, dusk(scene) / 2), emblem);
      });
    }
  }
}

const ground = new Layer();

export function paintField(context: Context, scene: CoverScene): void {
  ground.show(context, [scene.scenery, scene.theme], (brush) => {
    const { x, y, width, height } = scene.visible;
    box(brush, mix(mix(leaf, grass, 0.4), night, 1.35 * dusk(scene)), x - 9, y - 9, width + 18, height + 18);
    paintWood(brush, scene);
    paintTurf(brush, scene);
    paintBunting(brush, scene);
    paintSpawns(brush, scene);
  });
}
