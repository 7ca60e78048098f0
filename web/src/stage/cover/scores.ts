// What stays put while the field pans: the score, a card for each team, and the end of the game.

import { draw, textWidth, write } from "../art";
import type { Box, Point } from "../painter";
import { mix, palette } from "../palette";
import { box, placed, scatter } from "../shapes";
import { paintHead } from "./figure";
import { paintDots, paintHealth, paintSign } from "./intents";
import { kitOf, TEAMS, teamOf } from "./kit";
import {
  arrangementOf,
  type Context,
  type CoverScene,
  eased,
  IMPACT,
  isOver,
  lettered,
  ORIGIN,
  progress,
  screenOf,
  typeUnit,
} from "./layout";
import { doing } from "./notes";
import type { Pose } from "./pose";

const { ink, night, slate, white, yellow } = palette;
/** In pixels of lettering. */
const [GAP, ROW, COLUMN] = [6, 21, 206];
export const CARDS_HEIGHT = 2 * ROW + 4 + GAP;

export const paperOf = ({ theme }: CoverScene): [plate: string, text: string] =>
  theme === "dark" ? [mix(night, ink, 0.6), white] : [white, ink];

/** The middle of the score's top edge. On a wide stage, the cards hang under it. */
function scorePlace(scene: CoverScene): Point {
  const [screen, { width, height, isWide }] = [screenOf(scene), arrangementOf(scene)];
  if (!isWide) return { x: screen.width / 2, y: GAP + 1 };
  const spare = Math.max(0, screen.width - (screen.height * width) / height);
  return { x: spare / 3 + GAP + COLUMN / 2, y: screen.height / 2 - 84 };
}

function cardOf(scene: CoverScene, team: number): Box {
  const [screen, height] = [screenOf(scene), CARDS_HEIGHT - GAP];
  if (arrangementOf(scene).isWide) {
    const { x, y } = scorePlace(scene);
    return { x: x - COLUMN / 2, y: y + 60 + team * (height + 2 * GAP), width: COLUMN, height };
  }
  const width = Math.min(270, screen.width / 2 - 1.5 * GAP);
  const x = screen.width / 2 + (team === 0 ? -width - GAP / 2 : GAP / 2);
  return { x, y: screen.height - CARDS_HEIGHT, width, height };
}

/** The body whose row of a card is under a point. */
export function bodyOnCard(scene: CoverScene, point: Point): number | null {
  const [x, y] = [
    (point.x - scene.visible.x) / typeUnit(scene),
    (point.y - scene.visible.y) / typeUnit(scene),
  ];
  for (const team of TEAMS) {
    const card = cardOf(scene, team);
    if (x >= card.x && x < card.x + card.width && y >= card.y && y < card.y + CARDS_HEIGHT)
      return 2 * team + Number(y > card.y + card.height / 2);
  }
  return null;
}

function paintCard(
  context: Context,
  scene: CoverScene,
  team: number,
  poses: Pose[],
  focus: number | null,
): void {
  const [{ x, y, width, height }, { colour, deep }, [plate, text]] = [
    cardOf(scene, team),
    kitOf(team),
    paperOf(scene),
  ];
  const rim = scene.selected === team ? 3 : 0;
  box(
    context,
    scene.theme === "dark" ? colour : deep,
    x - rim,
    y - rim,
    width + 2 * rim,
    height + 2 * rim,
    9.5 + rim,
  );
  box(context, plate, x, y, width, height, 9);
  for (const pose of poses.filter(({ body }) => teamOf(body) === team)) {
    const at = (right: number): Point => ({ x: x + right, y: y + 2 + ((pose.body % 2) + 0.5) * ROW });
    if (pose.body === focus) box(context, `${colour}40`, x + 2, at(0).y - ROW / 2, width - 4, ROW, 7);
    placed(context, at(15), () => {
      context.scale(0.52, 0.52);
      context.translate(0, 3);
      paintHead(context, pose.body, pose.mood);
    });
    write(context, String((pose.body % 2) + 1), at(33), { size: 13, ink: text });
    placed(context, at(56), () => paintHealth(context, scene, pose, 26));
    if (!isOver(scene)) placed(context, at(82), () => paintSign(context, scene, pose, text));
    write(context, doing(scene, pose), at(93), { size: 12.5, ink: text, align: "left", width: width - 99 });
  }
}

/** A kill counts when the paint lands. */
function killsOf(scene: CoverScene, team: number): number {
  const { kills, bodies } = scene.frame;
  const pending = bodies.filter(({ died_at }, body) => died_at !== null && teamOf(body) !== team);
  return (kills[team] ?? 0) - (progress(scene) < IMPACT ? pending.length : 0);
}

function paintPlanning(context: Context, scene: CoverScene, rim: string): void {
  box(context, rim, -43, -10, 86, 20, 10);
  box(context, white, -41.5, -8.5, 83, 17, 8.5);
  placed(context, { x: -28, y: 0 }, () => paintDots(context, scene, ink));
  write(context, "planning", { x: -17, y: 0 }, { size: 12, ink, align: "left", width: 52 });
}

function paintScore(context: Context, scene: CoverScene): void {
  const [{ turn }, { turns }] = [scene.frame, scene.scenery];
  const wing = screenOf(scene).width > 500 && !arrangementOf(scene).isWide ? 102 : 56;
  box(context, white, -47.5 - wing, -1.5, 95 + 2 * wing, 33, 11.5);
  box(context, ink, -47, 0, 94, 30);
  write(context, `Turn ${turn}/${turns}`, { x: 0, y: 12.5 }, { size: 13, ink: white, width: 80 });
  box(context, slate, -38, 22, 76, 3, 1.5);
  box(context, yellow, -38, 22, (76 * turn) / turns, 3, 1.5);
  for (const team of TEAMS) {
    const [{ name, deep, emblem }, side] = [kitOf(team), 2 * team - 1];
    box(context, deep, team ? 46 : -46 - wing, 0, wing, 30, team ? [0, 10, 10, 0] : [10, 0, 0, 10]);
    write(context, String(killsOf(scene, team)), { x: 64 * side, y: 16 }, { size: 22, ink: white });
    draw(context, [[white, emblem]], { x: (33 + wing) * side, y: 15 }, { size: 0.55 });
    if (wing > 56) write(context, name, { x: 107 * side, y: 15.5 }, { size: 15, ink: white });
    if (scene.intents[team]?.thinking)
      placed(context, { x: 50 * side, y: 42 }, () => paintPlanning(context, scene, deep));
  }
}

function paintEnding(context: Context, scene: CoverScene): void {
  const [{ outcome, kills }, { width, height }] = [scene.frame, screenOf(scene)];
  const kit = outcome === "drawn" ? null : kitOf(outcome === "red-won" ? 0 : 1);
  context.globalAlpha = eased(scene, 2, 2.6);
  for (let key = 0; key < 60 && kit; key++) {
    const y = ((scatter(key) + scene.time * (0.05 + 0.05 * scatter(key + 99))) % 1) * height;
    placed(context, { x: scatter(~key) * width + 9 * Math.sin(scene.time + key), y }, () => {
      context.rotate(scene.time + key);
      box(context, [kit.colour, yellow, white][key % 3] ?? white, -4.5, -2.5, 9, 5, 1);
    });
  }
  const text = `${kit ? `${kit.name} wins` : "A draw"}, ${Math.max(...kills)}–${Math.min(...kills)}`;
  const half = textWidth(context, text, 28) / 2 + 24;
  box(context, kit ? yellow : white, width / 2 - half - 4, 48, 2 * half + 8, 60, 18);
  box(context, kit?.deep ?? ink, width / 2 - half, 52, 2 * half, 52, 14);
  write(context, text, { x: width / 2, y: 79 }, { size: 28, ink: white });
}

export function paintScores(context: Context, scene: CoverScene, poses: Pose[], focus: number | null): void {
  lettered(context, scene, scene.visible, () => {
    if (scene.frame.outcome) placed(context, ORIGIN, () => paintEnding(context, scene));
    for (const team of TEAMS) paintCard(context, scene, team, poses, focus);
    placed(context, scorePlace(scene), () => paintScore(context, scene));
  });
}
