// Makes a lecturer's copy, of a scenario or of a students' copy.

import { adopt } from "../../app/address";
import type { Scenario } from "../../generated/Scenario";
import type { Source } from "../../generated/Source";
import { Engines, engines } from "../../workers/engines";
import { isSecret, SECRET, SECRET_CHECKS, SHEET, sheetOf } from "../sheet";
import { asWritten } from "./copies";
import { ACTS, FIRST, type Sample, samplesFor, tableOf, type World } from "./first-checks";
import { inline } from "./toml";

export type Part = "locked" | "edit" | "write";

const HIDDEN = "# Students never get this file.\n# Its checks count when you mark.\n";

/** The files that students could be asked for. */
export const askable = ({ files }: Scenario): Source[] =>
  files.slice(1).filter(({ name }) => !isSecret(name));

/** Its first check is the best that the files pass as they are. */
export async function makeExercise(
  open: Scenario,
  parts: Map<string, Part>,
  world: World,
): Promise<Scenario> {
  const judge = new Engines();
  try {
    for (const first of FIRST[world]) {
      const made = await withSheet(asWritten(open), parts, world, first);
      const result = await judge.call("judgeCheck", made, null, 0).catch(() => null);
      if (result?.isPassed) return made;
    }
    return await withSheet(asWritten(open), parts, world, ACTS);
  } finally {
    judge.stop("");
  }
}

function withSheet(open: Scenario, parts: Map<string, Part>, world: World, first: Sample): Promise<Scenario> {
  const filesTo = (part: Part): Source[] => askable(open).filter(({ name }) => parts.get(name) === part);
  const lists = (["edit", "write"] as const)
    .filter((part) => filesTo(part).length > 0)
    .map((part) => `${part} = ${inline(filesTo(part).map(({ name }) => name))}\n`);
  const sheet = `format = 1
brief = """
Make every check pass.
"""
${lists.join("")}hints = []

${tableOf(first)}`;
  const isHierarchical = open.files.some(({ text }) => /\(\s*:method\b/i.test(text));
  const secrets = [
    ...filesTo("edit").map(({ name, text }) => ({ name: SECRET + name, text })),
    {
      name: SECRET_CHECKS,
      text: `${HIDDEN}# These samples also work in ${SHEET}.\n\n${samplesFor(world, first, isHierarchical)}`,
    },
  ].filter((secret) => open.files.every(({ name }) => name !== secret.name));
  // Adding the sheet lists these in the manifest too. A problem that was added itself would be played.
  return engines.call("addFile", { ...open, files: [...open.files, ...secrets] }, SHEET, sheet);
}

/** A bundled exercise has one, with its solution. Any other is unlocked by a file for hidden checks. */
export async function lecturersCopy(handout: Scenario): Promise<Scenario> {
  const bundled = await engines.call("bundledExercises");
  const found = bundled.find(({ scenario }) => sheetOf(scenario) === sheetOf(handout));
  return found?.scenario ?? engines.call("addFile", asWritten(handout), SECRET_CHECKS, HIDDEN);
}

/** As a draft of its own, so that what it was made from stays as it is. */
export async function openCopy(copy: Scenario): Promise<void> {
  const { title } = await engines.call("exerciseOutline", copy);
  location.hash = adopt(title, { scenario: copy, tick: 0, agent: 0 });
}
