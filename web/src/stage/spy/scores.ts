// What stays put while the house pans: a card for each spy, the round's clock and its outcome.

import type { SpyOutcome } from "../../generated/SpyOutcome";
import { type Context, draw, textWidth, tinted, write } from "../art";
import { mix, palette } from "../palette";
import { box, clamp, oval, placed, shifted } from "../shapes";
import { paintCount, tally } from "./contents";
import { COSTUMES } from "./costumes";
import { paintHead } from "./figure";
import { THINGS, TICK, TRAPS } from "./icons";
import { shownFrame, SIDES, type Side, type SpyScene } from "./layout";

const { ink, slate, stone, cream, white, yellow, red } = palette;
const CARD = { width: 250, height: 66, gap: 6 };

const OUTCOMES: Record<SpyOutcome, string> = {
  "white-escaped": "White escapes!",
  "black-escaped": "Black escapes!",
  "both-escaped": "Both escape!",
  "timed-out": "Time is up",
};

const counted = (count: number, noun: string): string =>
  `${count < 0 ? "−" : ""}${Math.abs(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

/** On the left the items, grey until they are found; on the right the tools and unset traps. */
function paintPockets(context: Context, scene: SpyScene, side: Side): void {
  const { items } = scene.scenery;
  const { carried, traps } = shownFrame(scene).spies[side];
  const kit = [
    ...carried.filter((thing) => !items.includes(thing)).map((thing) => [THINGS[thing], 1] as const),
    ...tally(traps).map(([trap, count]) => [TRAPS[trap], count] as const),
  ];
  const gap = Math.min(32, (CARD.width - 16) / (items.length + kit.length));
  const size = gap / 40;
  items.forEach((item, index) => {
    const [at, found] = [{ x: 6 + (index + 0.5) * gap, y: 47 }, carried.includes(item)];
    oval(context, found ? yellow : mix(cream, stone, 0.25), at.x, at.y, gap * 0.47);
    if (found) oval(context, white, at.x, at.y, gap * 0.41);
    draw(context, found ? THINGS[item] : tinted(THINGS[item], slate, 0.5), at, {
      size: size * 0.9,
      inked: found,
    });
    if (found) draw(context, TICK, shifted(at, gap * 0.3, gap * 0.3), { size: 0.55 });
  });
  kit.forEach(([art, count], index) => {
    const at = { x: CARD.width - 6 - (kit.length - index - 0.5) * gap, y: 48 };
    draw(context, art, at, { size, inked: true });
    paintCount(context, count, shifted(at, 7, 9));
  });
}

function paintCard(context: Context, scene: SpyScene, side: Side): void {
  const costume = COSTUMES[side];
  const { wins, reward } = shownFrame(scene).spies[side];
  const rim = scene.selected === side ? 3 : 1;
  const border = scene.selected === side ? costume.accent : slate;
  box(context, border, -rim, -rim, CARD.width + 2 * rim, CARD.height + 2 * rim, 9 + rim);
  box(context, cream, 0, 0, CARD.width, CARD.height, 9);
  box(context, costume.coat, 0, 0, CARD.width, 28, [9, 9, 0, 0]);
  oval(context, mix(costume.accent, white, 0.4), 21, 11, 16);
  paintHead(context, costume, { x: 20, y: 24 }, 0.78);
  const name = scene.frame.play?.spy === side ? "You" : costume.name;
  write(context, name, { x: 42, y: 15 }, { size: 16, ink: costume.lettering, align: "left" });
  const score = `${counted(wins, "win")} · ${counted(reward, "point")}`;
  write(
    context,
    score,
    { x: CARD.width - 8, y: 15 },
    { size: 13, ink: costume.lettering, align: "right", width: 138 },
  );
  paintPockets(context, scene, side);
}

function paintClock(context: Context, scene: SpyScene): void {
  const [{ round, step }, { steps }] = [shownFrame(scene), scene.scenery];
  const text = (at: number): string => `Round ${round} · step ${at}/${steps}`;
  const width = textWidth(context, text(steps), 12) + 16;
  box(context, ink, 6, 6, width, 26, 8);
  write(context, text(step), { x: 14, y: 17 }, { size: 12, ink: white, align: "left" });
  box(context, slate, 14, 25, width - 16, 3, 1.5);
  box(context, step > steps * 0.8 ? red : yellow, 14, 25, ((width - 16) * step) / steps, 3, 1.5);
}

function paintOutcome(context: Context, outcome: SpyOutcome): void {
  const { coat, accent, lettering } = COSTUMES[outcome === "black-escaped" ? 1 : 0];
  const width = textWidth(context, OUTCOMES[outcome], 28) + 48;
  const hasWinner = outcome === "white-escaped" || outcome === "black-escaped";
  box(context, hasWinner ? accent : slate, -width / 2 - 4, -30, width + 8, 60, 18);
  box(context, coat, -width / 2, -26, width, 52, 14);
  write(context, OUTCOMES[outcome], { x: 0, y: 1 }, { size: 28, ink: lettering });
}

export function paintScores(context: Context, scene: SpyScene): void {
  const { visible, scale } = scene;
  const row = 2 * CARD.width + 4 * CARD.gap;
  const pixels = clamp(Math.min((visible.width * scale) / row, (visible.height * scale) / 500), 0.5, 1.8);
  const [width, height] = [(visible.width * scale) / pixels, (visible.height * scale) / pixels];
  placed(context, visible, () => {
    context.scale(pixels / scale, pixels / scale);
    for (const side of SIDES) {
      const x = width / 2 + (side === 0 ? -CARD.width - CARD.gap : CARD.gap);
      placed(context, { x, y: height - CARD.height - CARD.gap }, () => {
        paintCard(context, scene, side);
      });
    }
    const { outcome } = shownFrame(scene);
    if (outcome) {
      placed(context, { x: width / 2, y: height * 0.3 }, () => {
        paintOutcome(context, outcome);
      });
    }
    // The clock's small type must not shrink with the cards.
    context.scale(Math.max(1, 0.9 / pixels), Math.max(1, 0.9 / pixels));
    paintClock(context, scene);
  });
}
