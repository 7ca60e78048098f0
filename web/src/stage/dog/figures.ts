// The dog, the player and the ball at this moment, painted from back to front.

import type { DogBallPlace } from "../../generated/DogBallPlace";
import type { Point } from "../painter";
import { palette } from "../palette";
import { between, lerp, shadow } from "../shapes";
import { ballRadius, looseBall, paintBall } from "./ball";
import { mouthOf, paintDog } from "./dog";
import { type DogRig, dogRig } from "./dog-poses";
import { paintFlourish } from "./flourishes";
import type { DogScene, Layout, Spot } from "./layout";
import { handOf, paintPlayer, type PlayerRig, playerRig } from "./player";
import { type Actor, cast, inSpaceOf, limb, onStage } from "./rig";

type Context = CanvasRenderingContext2D;

export interface Figures {
  dog: Actor<DogRig>;
  player: Actor<PlayerRig>;
}

export function figuresOf({ previous, frame, blend, time }: DogScene, layout: Layout): Figures {
  return {
    dog: cast(layout, [previous.dog, frame.dog], blend, (pose, ticks) => dogRig(pose, ticks, time)),
    player: cast(layout, [previous.player, frame.player], blend, (pose, ticks) =>
      playerRig(pose, ticks, time, frame.ball.place === "player"),
    ),
  };
}

/** A ball that is changing hands counts as flying, from the one place to the other. */
function ballPlace({ previous, frame, blend }: DogScene): DogBallPlace {
  return blend === 1 || previous.ball.place === frame.ball.place ? frame.ball.place : "air";
}

export function paintFigures(context: Context, scene: DogScene, layout: Layout, figures: Figures): void {
  const { previous, frame, blend } = scene;
  const { dog, player } = figures;
  const place = ballPlace(scene);
  const load = (holder: string): ((at: Point) => void) | null =>
    place === holder ? (at) => paintBall(context, at) : null;
  const layers = [
    {
      // The two meet level at a loose ball, where their order would flicker without a bias.
      depth: player.ground.y + 12,
      paint: () => inSpaceOf(context, player, () => paintPlayer(context, player.rig, load("player"))),
    },
    {
      depth: dog.ground.y,
      paint: () =>
        inSpaceOf(context, dog, () => {
          paintDog(context, dog.rig, load("dog"));
          paintFlourish(context, frame.dog.pose, dog);
        }),
    },
  ];
  paintShadow(context, dog.ground, 66 - (dog.ground.y - dog.feet.y) / 4);
  paintShadow(context, player.ground, 38);
  if (place === "air" || place === "ground") {
    const ground = layout.project(between(previous.ball.at, frame.ball.at, blend));
    for (const radius of [19, 14]) paintShadow(context, ground, radius - frame.ball.height / 900, 0.4);
    // A ball level with a figure goes in front, where it can be seen.
    const paint = (): void => paintLooseBall(context, scene, layout, figures);
    if (place === "ground") layers.push({ depth: ground.y + 20, paint });
  }
  for (const { paint } of layers.sort((one, other) => one.depth - other.depth)) paint();
}

/** It goes over everything, labels too, so that the eye never loses it. */
export function paintFlyingBall(context: Context, scene: DogScene, layout: Layout, figures: Figures): void {
  if (ballPlace(scene) === "air") paintLooseBall(context, scene, layout, figures);
}

function paintShadow(context: Context, { x, y, size }: Spot, radius: number, flatness = 0.2): void {
  shadow(context, x, y - 1, radius * size, radius * size * flatness);
}

function paintLooseBall(context: Context, scene: DogScene, layout: Layout, { dog, player }: Figures): void {
  const spotIn = ({ ball }: DogScene["frame"]): Spot => {
    if (ball.place === "dog") return onStage(dog, mouthOf(dog.rig));
    return ball.place === "player" ? onStage(player, handOf(player.rig)) : looseBall(layout, ball);
  };
  const [from, to] = [spotIn(scene.previous), spotIn(scene.frame)];
  const at = between(from, to, scene.blend);
  if (scene.previous.ball.place === "air" && scene.frame.ball.place === "air") {
    for (const ticks of [1, 2, 3]) {
      const streak = [at, between(from, to, scene.blend - ticks)];
      limb(context, `${palette.white}38`, ballRadius * to.size * (2.2 - ticks / 2), streak);
    }
  }
  paintBall(context, at, lerp(from.size, to.size, scene.blend), at.x / 22);
}
