// The sky, the ground and the curtain wall.

import { mix, palette } from "../palette";
import { box, line, oval, scatter, shape } from "../shapes";
import { type Context, type GuardScene, project, WALL_FOOT, YARD } from "./layout";
import { arch, battlements, SHADOW, STONE, type Tint, wall } from "./masonry";

const HORIZON = 236;
const EARTH = mix(palette.slate, palette.ink, 0.22);

function paintSky(context: Context, { visible, theme }: GuardScene): void {
  const [high, low] = theme === "dark" ? [0.1, 0.6] : [0.45, 1];
  const sky = context.createLinearGradient(0, -60, 0, HORIZON);
  sky.addColorStop(0, mix(palette.night, palette.navy, high));
  sky.addColorStop(1, mix(palette.night, mix(palette.navy, palette.violet, 0.3), low));
  context.fillStyle = sky;
  context.fillRect(visible.x, visible.y, visible.width, HORIZON - visible.y);
  for (let x = Math.floor(visible.x / 70); x * 70 < visible.x + visible.width; x++) {
    for (let y = Math.floor(visible.y / 60); y < 3; y++) {
      const luck = (salt: number): number => scatter(x * 977 + y * 31 + salt * 7919);
      if (luck(0) < 0.6)
        oval(context, palette.cream, (x + luck(1)) * 70, (y + luck(2)) * 60, 1 + luck(3) * 1.6);
    }
  }
  oval(context, "rgb(251 243 226 / 0.08)", 338, 106, 50);
  shape(context, palette.cream, "M342 76a30 30 0 1 0 24 42a25 25 0 0 1 -24 -42z");
}

/** Meadow and pines, for a canvas that is wider or taller than the castle. */
function paintCountry(context: Context, tint: Tint, { visible }: GuardScene): void {
  const bottom = visible.y + visible.height;
  box(
    context,
    tint(mix(palette.pine, palette.ink, 0.3)),
    visible.x,
    HORIZON,
    visible.width,
    bottom - HORIZON,
  );
  for (let row = 0; HORIZON + row * 120 < bottom + 120; row++) {
    for (let column = Math.floor(visible.x / 110) - 1; column * 110 < visible.x + visible.width; column++) {
      const luck = (salt: number): number => scatter(column * 613 + row * 41 + salt * 7919);
      const [x, y] = [
        (column + luck(1) * 0.7) * 110,
        HORIZON + 14 + (row + luck(2) * 0.5 * Math.min(row, 1)) * 120,
      ];
      if ((x > -35 && x < 1035 && y < WALL_FOOT + 170) || Math.abs(x - 520) < 120) continue;
      if (row > 0 && luck(0) < 0.35) continue;
      const needles = tint(mix(palette.pine, palette.ink, 0.6 + luck(3) * 0.25));
      box(context, tint(palette.bark), x - 5, y - 16, 10, 18);
      shape(context, needles, `M${x} ${y - 120}l26 42h-12l24 34h-14l22 32h-92l22 -32h-14l24 -34h-12z`);
    }
  }
  box(context, tint(palette.slate), 476, WALL_FOOT, 88, Math.max(0, bottom - WALL_FOOT));
}

function paintGround(context: Context, tint: Tint, { scenery: { places } }: GuardScene): void {
  box(context, tint(EARTH), YARD.left, YARD.back, YARD.right - YARD.left, YARD.front - YARD.back + 20);
  const round = places.flatMap(({ ways }, index) => ways[(index + 1) % places.length] ?? []).map(project);
  const path = `M${round.map(({ x, y }) => `${x} ${y}`).join("L")}z`;
  line(context, tint(mix(EARTH, palette.mist, 0.17)), 56, `${path}M520 772V850`);
  for (let row = 0; row < 25; row++) {
    for (let column = 0; column < 24; column++) {
      const luck = scatter(row * 97 + column);
      const [x, y] = [YARD.left + 8 + column * 35 + (row % 2) * 17, YARD.back + 10 + row * 21];
      if (luck > 0.5)
        box(context, luck > 0.76 ? "rgb(255 255 255 / 0.07)" : "rgb(27 34 56 / 0.1)", x, y, 28, 14, 7);
      else if (luck < 0.025 && row !== 9)
        line(context, tint(palette.leaf), 3, `M${x + 8} ${y + 12}l-4 -8m9 8v-11m5 11l4 -8`);
    }
  }
  shape(
    context,
    SHADOW,
    `M${YARD.left} ${YARD.front}V${YARD.back}H${YARD.right}v16H${YARD.left + 18}V${YARD.front}z`,
  );
}

export function paintYard(context: Context, tint: Tint, scene: GuardScene): void {
  paintSky(context, scene);
  paintCountry(context, tint, scene);
  paintGround(context, tint, scene);
  wall(context, tint, STONE.shade, [20, 196, 960, YARD.back - 196]);
  battlements(context, tint, STONE.shade, [20, 196, 960, 24]);
  for (const [x, outer] of [
    [20, 20],
    [YARD.right, 962],
  ] as const) {
    box(context, tint(STONE.face), x, 196, 42, YARD.front - 190);
    for (let y = 200; y < YARD.front - 20; y += 46) {
      box(context, tint(STONE.shade), outer, y + 8, 18, 26, 3);
      box(context, tint(STONE.top), outer, y, 18, 22, 3);
    }
  }
}

export function paintFrontWall(context: Context, tint: Tint): void {
  box(context, SHADOW, 14, WALL_FOOT - 4, 972, 16, 8);
  box(context, tint(STONE.face), 20, YARD.front, 960, 28);
  wall(context, tint, STONE.shade, [20, 860, 960, WALL_FOOT - 860]);
  battlements(context, tint, STONE.shade, [20, 860, 388, 20]);
  battlements(context, tint, STONE.shade, [632, 860, 348, 20]);
  wall(context, tint, STONE.face, [466, 842, 108, WALL_FOOT - 842]);
  for (const x of [400, 564]) {
    wall(context, tint, STONE.face, [x, 840, 76, WALL_FOOT - 836]);
    battlements(context, tint, STONE.face, [x, 840, 76, 18]);
    shape(context, tint(palette.red), `M${x + 22} 854h32v48l-16 -11l-16 11z`);
    shape(context, tint(palette.yellow), `M${x + 38} 863l8 10l-8 10l-8 -10z`);
  }
  shape(context, tint(STONE.top), arch(520, WALL_FOOT, 86, 78));
  shape(context, tint(palette.ink), arch(520, WALL_FOOT, 72, 71));
  line(
    context,
    tint(palette.wood),
    4,
    "M496 864v59m16 -66v66m16 -66v66m16 -59v59M488 878h64m-66 16h68m-68 16h68",
  );
}
