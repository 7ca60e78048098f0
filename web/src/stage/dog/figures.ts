// All that moves or changes at this moment, painted from back to front.

import type { DogBallPlace } from "../../generated/DogBallPlace";
import type { DogPlayerPose } from "../../generated/DogPlayerPose";
import type { Point } from "../painter";
import { palette } from "../palette";
import { between, clamp, lerp, oval, shadow } from "../shapes";
import { ballRadius, looseBall, paintBall } from "./ball";
import { type Look, mouthOf, paintDog } from "./dog";
import { type DogRig, dogRig } from "./dog-poses";
import { paintFlourish } from "./flourishes";
import { type DogScene, type Layer, type Layout, legRoom, playerSits, siteOf, type Spot } from "./layout";
import { handOf, paintPlayer, type PlayerPose, type PlayerRig, playerRig } from "./player";
import { doorway } from "./props";
import { rainLayers } from "./rain";
import { type Actor, cast, hinged, inSpaceOf, limb, onStage } from "./rig";
import { itemLayers, paintNoEntry, stays, thingArt } from "./things";
import { vesselLayers } from "./vessels";
import { visitorLayers } from "./visitors";

type Context = CanvasRenderingContext2D;

export interface Figures {
  dog: Actor<DogRig>;
  player: Actor<PlayerRig>;
}

export function figuresOf(scene: DogScene, layout: Layout): Figures {
  const { scenery, previous, frame, blend, time } = scene;
  const dog = cast(layout, [previous.dog, frame.dog], blend, (pose, ticks) => dogRig(pose, ticks, time));
  for (const spot of [dog.ground, dog.feet])
    spot.x += (legRoom(scene) - dog.rig.back * dog.facing) * spot.size;
  const basket = siteOf(scenery, "basket");
  if (basket?.y === frame.dog.at.y && Math.abs(basket.x - frame.dog.at.x) < 700) {
    // It stoops to the rim, not to the grass.
    dog.rig.headY = Math.min(dog.rig.headY, -76);
  }
  const standing = frame.ball.kept ? "withhold" : playerSits(frame) ? "sit" : "stand";
  const shown = (pose: DogPlayerPose): PlayerPose => (pose === "stand" ? standing : pose);
  const player = cast(layout, [previous.player, frame.player], blend, (pose, ticks) =>
    playerRig(shown(pose), ticks, time, frame.ball.place === "player"),
  );
  return { dog, player };
}

/** A ball that is changing hands counts as flying, from the one place to the other. */
function ballPlace({ previous, frame, blend }: DogScene): DogBallPlace {
  return blend === 1 || previous.ball.place === frame.ball.place ? frame.ball.place : "air";
}

export function paintFigures(context: Context, scene: DogScene, layout: Layout, figures: Figures): void {
  const { previous, frame, blend } = scene;
  const { dog, player } = figures;
  const place = ballPlace(scene);
  const inHand = place === "player" ? (at: Point) => paintBall(context, at) : null;
  const look = lookOf(context, scene, dog.rig);
  const layers: Layer[] = [
    {
      // The two meet level at a loose ball, where their order would flicker without a bias.
      depth: player.ground.y + 12,
      paint() {
        inSpaceOf(context, player, () => paintPlayer(context, player.rig, inHand));
        if (frame.ball.kept) paintNoEntry(context, onStage(player, { x: -74, y: -196 }));
      },
    },
    {
      depth: dog.ground.y,
      paint() {
        inSpaceOf(context, dog, () => {
          if (dog.rig.inside > 0) clipToDoorway(context, dog.rig);
          paintDog(context, dog.rig, look);
        });
        inSpaceOf(context, dog, () => paintFlourish(context, frame.dog.pose, dog, look, scene.time));
      },
    },
    ...vesselLayers(context, scene, layout),
    ...itemLayers(context, scene, layout, dog),
    ...visitorLayers(context, scene, layout),
    ...rainLayers(context, scene, layout),
  ];
  if (dog.rig.inside < 0.5) {
    const { x, y, size } = dog.ground;
    oval(context, `${palette.blue}90`, x, y, 82 * size * look.wet, 15 * size * look.wet);
    paintShadow(context, dog.ground, 66 - (y - dog.feet.y) / 4);
  }
  paintShadow(context, player.ground, 38);
  if (place === "air" || place === "ground") {
    const ground = layout.project(between(previous.ball.at, frame.ball.at, blend));
    for (const radius of [19, 14]) paintShadow(context, ground, radius - frame.ball.height / 900, 0.4);
    // A ball level with a figure goes in front, where it can be seen.
    const paint = (): void => paintLooseBall(context, scene, layout, figures);
    if (place === "ground") layers.push({ depth: ground.y + (frame.ball.inBasket ? 1.2 : 20), paint });
  }
  for (const { paint } of layers.sort((one, other) => one.depth - other.depth)) paint();
}

function lookOf(context: Context, scene: DogScene, { nod }: DogRig): Look {
  const { items, wetness, soreTicks } = scene.frame;
  const held = items.find((_, index) => stays(scene, index, "mouth"));
  const paintItem =
    held &&
    (({ x, y }: Point) =>
      hinged(context, { x: x + 8, y: y + 1 }, -0.1 - 0.6 * nod, () => thingArt[held.thing](context)));
  return {
    paintLoad: ballPlace(scene) === "dog" ? (at) => paintBall(context, at) : (paintItem ?? null),
    wearsRaincoat: items.some((_, index) => stays(scene, index, "worn")),
    // It looks damp until the world counts it as wet.
    wet: wetness < 30 ? wetness / 60 : clamp(wetness / 36, 0, 1),
    sore: clamp(soreTicks / 30, 0, 1),
  };
}

/** Leaves the head and the paws outside the kennel. The rest slips in as `inside` grows. */
function clipToDoorway(context: Context, { back, inside }: DogRig): void {
  const more = 130 * (1 - inside);
  context.beginPath();
  context.roundRect(back - doorway.half - more, -doorway.height - more, 300, 300, doorway.half);
  context.clip();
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
