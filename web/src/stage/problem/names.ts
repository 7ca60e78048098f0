import type { ProblemScenery } from "../../generated/ProblemScenery";

/** A mover that has no object goes by its predicate. On the stage, `robot-at` is just the robot. */
export function nameOf({ things, words }: ProblemScenery, thing: number | null): string {
  const { name = "", role, kinds } = things[thing ?? -1] ?? {};
  const isFigure = role === "mover" && kinds?.length === 0 && words.includes(name);
  return isFigure ? name.replace(/^(at|in|on)[-_](?=.)|(?<=.)[-_](at|in|on)$/i, "") : name;
}
