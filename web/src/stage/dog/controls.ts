// The hint and the buttons under the stage. Which there are depends on the yard alone.

import { capital } from "../../app/words";
import type { DogFrame } from "../../generated/DogFrame";
import type { DogInput } from "../../generated/DogInput";
import type { DogItem } from "../../generated/DogItem";
import type { DogScenery } from "../../generated/DogScenery";
import type { Control } from "../painter";
import { isBare, visitorsOf } from "./layout";

/** More would take a third row. */
const MOST_WITH_THINGS = 10;

const urges = { hunger: "Hungry", thirst: "Thirsty", tiredness: "Tired" };

export function hint(frame: DogFrame, scenery: DogScenery): string {
  if (!frame.automatic) {
    return frame.ball.place === "player"
      ? "Click or tap to throw there. Keys: I J K L aim, Enter throws."
      : "Click or tap to run under the ball. Keys: W A S D, or Enter.";
  }
  return isBare(scenery, frame)
    ? "Click or tap the lawn to play. Keys: W A S D move, Enter throws."
    : "Click or tap things in the yard to disturb the dog, or the lawn to play.";
}

/** Puts a thing out of reach, or back. */
export const toggleReach = ({ thing, place }: DogItem): DogInput =>
  place === "fence" ? { offer: thing } : { withhold: thing };

export function controls(frame: DogFrame, scenery: DogScenery): Control<DogInput>[] {
  const { gameOn, automatic, ball, items } = frame;
  const all: Control<DogInput>[] = visitorsOf(scenery).map((visitor) => {
    const on = frame[visitor]?.leaving === 0;
    return { label: capital(visitor), on, input: on ? { stop: visitor } : { start: visitor } };
  });
  for (const need of scenery.needs) all.push({ label: urges[need], input: { [need]: 100 } as DogInput });
  if (scenery.props.some(({ prop }) => prop.endsWith("bowl"))) all.push({ label: "Refill", input: "refill" });
  if (items.length > 0) {
    const carries = ball.place === "dog" || items.some(({ place }) => place === "mouth");
    all.push({ label: "Snatch", disabled: !carries, input: "take" });
  }
  const game: Control<DogInput>[] = [
    { label: "Throw", disabled: ball.place !== "player", input: "throw" },
    { label: "Game on", on: gameOn, input: { game: !gameOn } },
    { label: "Automatic player", on: automatic, input: { automatic: !automatic } },
  ];
  for (const item of all.length + items.length + game.length <= MOST_WITH_THINGS ? items : []) {
    all.push({
      label: `${capital(item.thing)} in reach`,
      on: item.place !== "fence",
      input: toggleReach(item),
    });
  }
  return [...all, ...game];
}
