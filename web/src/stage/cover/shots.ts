// The turn's fire. A shot is one big ball, which bursts on its target or goes wide. Suppressing fire is a spray.

import type { CoverShot } from "../../generated/CoverShot";
import type { Point } from "../painter";
import { palette } from "../palette";
import { between, distance, line, oval, scatter, shape, shifted } from "../shapes";
import { kitOf, paintBurst, teamOf } from "./kit";
import { type Context, type CoverScene, during, eased, emphasis, IMPACT, middleOf } from "./layout";

const { white } = palette;
const SPRAY = 9;

/** Where it leaves the marker and where it lands. `wide` is how far it goes astray, to one side or the other. */
function flight(scene: CoverScene, shot: CoverShot, wide: number, short: number): [Point, Point] {
  const size = emphasis(scene);
  const [from, to] = [shot.from, shot.to].map((tile) =>
    shifted(middleOf(scene.scenery, tile), 0, -12 * size),
  ) as [Point, Point];
  const far = distance(from, to);
  const [x, y] = [(to.x - from.x) / far, (to.y - from.y) / far];
  const start = between(from, to, Math.min(0.4, (30 * size) / far));
  const back = Math.min(short * size, far / 3);
  return [start, shifted(to, -y * wide * size - x * back, x * wide * size - y * back)];
}

function paintBall(context: Context, colour: string, at: Point, radius: number): void {
  oval(context, white, at.x, at.y, radius * 1.35);
  oval(context, colour, at.x, at.y, radius);
}

/** A stream that is still in the air when the tick ends, so that a still picture shows it. */
function paintSpray(context: Context, scene: CoverScene, shot: CoverShot, colour: string): void {
  for (let ball = 0; ball < SPRAY; ball++) {
    const [from, to] = flight(scene, shot, 24 * Math.sin(2.4 * ball), 20 + 8 * scatter(ball));
    const share = during(scene, 0.05 + 0.11 * ball, 0.6 + 0.11 * ball);
    if (share === 1) paintBurst(context, colour, to, 0.4 * emphasis(scene), ball);
    else if (share > 0) paintBall(context, colour, between(from, to, share), 2.8 * emphasis(scene));
  }
}

function paintShot(context: Context, scene: CoverScene, shot: CoverShot, colour: string): void {
  const [key, size, share] = [
    4 * scene.frame.turn + shot.shooter,
    emphasis(scene),
    during(scene, 0.2, IMPACT),
  ];
  const side = scatter(key) < 0.5 ? -1 : 1;
  // Cover takes a miss; in the open it flies past.
  const [wide, short] = shot.hit ? [0, 12] : shot.shelter === "open" ? [26 * side, -22] : [12 * side, 34];
  const [from, to] = flight(scene, shot, wide, short);
  if (share === 0) return;
  // The trail narrows towards the shooter.
  const [head, far] = [between(from, to, share), distance(from, to)];
  const [x, y] = [((from.y - to.y) / far) * size, ((to.x - from.x) / far) * size];
  const half = shot.hit ? 3 : 1.2;
  const trail = `M${from.x} ${from.y}L${head.x + half * x} ${head.y + half * y}l${-2 * half * x} ${-2 * half * y}z`;
  line(context, white, 2.6 * size, trail);
  line(context, colour, 1.2 * size, trail);
  shape(context, colour, trail);
  if (share < 1) paintBall(context, colour, head, 5 * size);
  else
    paintBurst(
      context,
      colour,
      to,
      size * (shot.hit ? 1.05 : 0.7) * (0.5 + 0.5 * eased(scene, IMPACT, 0.8)),
      key,
    );
}

export function paintShots(context: Context, scene: CoverScene): void {
  for (const shot of scene.frame.shots) {
    context.globalAlpha = 1 - eased(scene, shot.suppressing ? 1.3 : 1, shot.suppressing ? 1.7 : 1.4);
    if (context.globalAlpha > 0)
      (shot.suppressing ? paintSpray : paintShot)(context, scene, shot, kitOf(teamOf(shot.shooter)).paint);
  }
  context.globalAlpha = 1;
}

/** A puddle of the other side's paint marks where a body went out, until the next turn. */
export function paintPuddles(context: Context, scene: CoverScene): void {
  scene.frame.bodies.forEach(({ died_at }, body) => {
    if (died_at === null) return;
    const size = 2.1 * emphasis(scene) * eased(scene, IMPACT, 1);
    paintBurst(context, kitOf(1 - teamOf(body)).paint, middleOf(scene.scenery, died_at), size, body);
  });
}
