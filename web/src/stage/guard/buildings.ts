// What stands in the yard and never moves.

import { mix, palette } from "../palette";
import { box, line, oval, shape } from "../shapes";
import { ARMOURY_DOOR, type Context, HOOK } from "./layout";
import { arch, battlements, SHADOW, STONE, type Tint, wall } from "./masonry";

/** Tiles or thatch, over walls from `left` to `right`. */
function roof(
  context: Context,
  tint: Tint,
  colour: string,
  left: number,
  right: number,
  eaves: number,
): void {
  const dark = tint(mix(colour, palette.ink, 0.22));
  box(context, SHADOW, left, eaves, right - left, 9);
  shape(context, tint(colour), `M${left - 14} ${eaves}l28 -68H${right - 14}l28 68z`);
  for (let row = 0; row < 3; row++) {
    const count = Math.floor((right - left - 34 + row * 14) / 26);
    const start = (left + right) / 2 - count * 13;
    line(context, dark, 2.5, `M${start} ${eaves - 56 + row * 18}${"q13 13 26 0".repeat(count)}`);
  }
  line(context, dark, 6, `M${left + 16} ${eaves - 66}H${right - 16}M${left - 11} ${eaves - 2}H${right + 11}`);
}

/** It glows whatever the light outside. */
function litWindow(context: Context, tint: Tint, x: number, y: number): void {
  shape(context, tint(palette.bark), arch(x, y + 3, 32, 42));
  shape(context, palette.yellow, arch(x, y, 24, 35));
  line(context, tint(palette.bark), 3, `M${x} ${y}v-35m-12 20h24`);
}

function paintTower(context: Context, tint: Tint): void {
  wall(context, tint, STONE.face, [112, 92, 146, 220]);
  box(context, SHADOW, 236, 92, 22, 220);
  box(context, tint(STONE.top), 104, 178, 162, 11, 4);
  shape(context, tint(STONE.top), arch(185, 178, 88, 82));
  shape(context, palette.night, arch(185, 178, 74, 75));
  shape(context, tint(palette.red), "M94 98Q160 66 185 18Q210 66 276 98z");
  shape(context, SHADOW, "M215 98Q196 60 185 18Q210 66 276 98z");
  line(context, tint(mix(palette.red, palette.ink, 0.25)), 6, "M96 97H274");
  oval(context, tint(palette.yellow), 185, 17, 6);
  litWindow(context, tint, 218, 246);
}

function paintArmoury(context: Context, tint: Tint): void {
  wall(context, tint, STONE.face, [396, 204, 200, 108]);
  roof(context, tint, palette.blue, 396, 596, 208);
  shape(context, tint(STONE.top), arch(ARMOURY_DOOR.x, ARMOURY_DOOR.y, 72, 92));
  line(context, tint(palette.white), 5, "M446 228l50 50m0 -50l-50 50");
  line(context, tint(palette.bark), 5, "M445 267l12 12m40 -12l-12 12");
  shape(context, tint(palette.red), "M454 236h34v18q0 16 -17 23q-17 -7 -17 -23z");
  shape(context, tint(palette.yellow), "M471 243l8 11l-8 11l-8 -11z");
}

function paintTreasury(context: Context, tint: Tint): void {
  const gold = mix(tint(palette.yellow), palette.yellow, 0.45);
  shape(context, tint(palette.teal), "M736 190q0 -62 64 -72q64 10 64 72z");
  line(context, tint(mix(palette.teal, palette.ink, 0.3)), 3, "M770 190q0 -54 30 -71q30 17 30 71");
  oval(context, gold, 800, 113, 7);
  wall(context, tint, STONE.face, [696, 196, 208, 116]);
  battlements(context, tint, STONE.face, [690, 196, 220, 20]);
  box(context, tint(STONE.top), 690, 194, 220, 9, 3);
  shape(context, tint(STONE.top), arch(852, 312, 72, 92));
  shape(context, tint(palette.bark), arch(852, 312, 58, 85));
  line(context, gold, 4, "M826 258h52m-52 38h52");
  oval(context, gold, 852, 277, 8);
  shape(context, palette.night, arch(775, 272, 56, 54));
  shape(context, gold, "M749 272q8 -14 15 -14q11 -20 22 0q7 0 15 14z");
  line(context, tint(palette.slate), 3, "M761 271v-48m14 48v-52m14 52v-48");
  box(context, tint(STONE.top), 742, 271, 66, 6, 3);
}

function paintStable(context: Context, tint: Tint): void {
  box(context, SHADOW, 404, 560, 240, 22, 11);
  box(context, tint(palette.wood), 410, 494, 220, 77);
  line(context, tint(mix(palette.wood, palette.bark, 0.5)), 2, `M410 498${"m20 0v71m0 -71".repeat(10)}`);
  box(context, palette.night, 424, 500, 58, 71);
  box(context, tint(palette.bark), 424, 542, 58, 29);
  line(context, tint(palette.tan), 3, "M427 545h52v23h-52zl52 23m0 -23l-52 23");
  roof(context, tint, palette.tan, 410, 630, 496);
  // The horse looks out over its door.
  shape(
    context,
    tint(palette.cream),
    "M434 542q2 -22 10 -30l1 -12l8 9q10 0 24 22q3 10 -7 11q-8 -1 -13 -7l-1 7z",
  );
  line(context, tint(palette.bark), 6, "M446 510q-11 10 -13 29");
  oval(context, palette.ink, 458, 520, 2.2);
  oval(context, palette.ink, 472, 534, 1.6);
  oval(context, tint(palette.ink), HOOK.x, HOOK.y - 3, 3);
  box(context, tint(palette.yellow), 556, 548, 46, 30, 7);
  line(context, tint(palette.wood), 2.5, "M569 549v28m20 -28v28");
}

function paintGuardhouse(context: Context, tint: Tint): void {
  box(context, SHADOW, 62, 640, 192, 21, [0, 11, 11, 0]);
  box(context, tint(palette.cream), 62, 564, 178, 86);
  line(context, tint(palette.bark), 6, "M65 566v81H237v-81M146 566v81");
  shape(context, tint(palette.bark), arch(192, 650, 48, 70));
  oval(context, tint(palette.yellow), 206, 620, 3);
  litWindow(context, tint, 105, 622);
  roof(context, tint, palette.red, 62, 240, 566);
  box(context, tint(STONE.shade), 96, 502, 24, 28);
  box(context, tint(STONE.top), 92, 498, 32, 8, 3);
}

function paintWell(context: Context, tint: Tint): void {
  oval(context, SHADOW, 866, 570, 56, 17);
  shape(context, tint(STONE.face), "M818 530v32a44 15 0 0 0 88 0v-32z");
  line(context, tint(STONE.shade), 2, "M819 548a44 15 0 0 0 86 0M840 544v14m22 4v13m22 -31v14");
  oval(context, tint(STONE.top), 862, 530, 44, 16);
  oval(context, palette.night, 862, 530, 33, 10);
  line(context, tint(palette.bark), 7, "M824 530V476m76 54V476m0 13h-76");
  line(context, tint(palette.sand), 2.5, "M862 489v16");
  shape(context, tint(palette.wood), "M851 504h22l-3 19h-16z");
  shape(context, tint(palette.blue), "M804 478l22 -38h72l22 38z");
  line(
    context,
    tint(mix(palette.blue, palette.ink, 0.22)),
    2.5,
    `M823 454${"q13 13 26 0".repeat(3)}M806 477h112`,
  );
}

function paintBarrel(context: Context, tint: Tint, x: number, y: number): void {
  oval(context, SHADOW, x + 3, y, 24, 8);
  shape(context, tint(palette.wood), `M${x - 16} ${y - 40}q-8 20 0 40q16 7 32 0q8 -20 0 -40z`);
  oval(context, tint(palette.tan), x, y - 40, 16, 6);
  line(context, tint(palette.bark), 3, `M${x - 19} ${y - 28}q19 8 38 0m0 16q-19 8 -38 0`);
}

export function paintBuildings(context: Context, tint: Tint): void {
  for (const [x, width] of [
    [108, 160],
    [392, 214],
    [692, 222],
  ] as const)
    box(context, SHADOW, x, 300, width, 21, 10);
  for (const paint of [paintTower, paintArmoury, paintTreasury, paintStable, paintGuardhouse, paintWell])
    paint(context, tint);
  paintBarrel(context, tint, 626, 312);
  paintBarrel(context, tint, 660, 318);
  paintBarrel(context, tint, 88, 330);
}
