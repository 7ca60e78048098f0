import type { Link } from "../../generated/Link";
import type { Scenario } from "../../generated/Scenario";
import type { Shared } from "../../share/moment";
import { newestFiles } from "../../timeline/hot-edits";
import { engines } from "../../workers/engines";
import { SECRET } from "../sheet";

/** As the editors show it. An edit made while the run played is an input, which a handout would drop. */
export const asWritten = (scenario: Scenario): Scenario => ({
  origin: null,
  files: newestFiles(scenario),
  inputs: [],
});

/** The students' copy, from its start. The lecturer's view stays out, since it may name a secret file. */
export async function sharedHandout(own: Scenario): Promise<Shared> {
  const link: Link = {
    scenario: await engines.call("exerciseHandout", asWritten(own)),
    tick: null,
    agent: 0,
  };
  const fragment = await engines.call("toFragment", link);
  return { link, fragment, wholeFragment: fragment };
}

/** The files of the handout that are still the same as their solutions. */
export function givenAway(own: Scenario, handout: Scenario): string[] {
  const secrets = newestFiles(own);
  return handout.files
    .filter(({ name, text }) => secrets.some((it) => it.name === SECRET + name && it.text === text))
    .map(({ name }) => name);
}
