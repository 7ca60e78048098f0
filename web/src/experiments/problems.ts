import { rearrange } from "../app/files/bringing";
import { type Brought, read } from "../app/files/reading";
import type { Notice } from "../app/notices";
import { LAST_STEP, chooseSearch, enterSearch } from "../debugger/search/choosing";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import type { Run } from "./lab";

/** Adds those that are problems of the domain, and tells of the rest. The stage keeps the problem that it has. */
export async function addProblems(player: Player, files: Brought[]): Promise<Notice[]> {
  const { sources, refusals } = await read(files);
  let notices: Notice[] = [];
  await rearrange(player, async (open) => {
    const { chosen } = await engines.call("listProblems", open);
    const { joined, ...rest } = await engines.call("importFiles", sources, open);
    const strangers = rest.scenarios.map(({ title }) => ({
      message: `\`${title}\` is left out`,
      hint: "only problems of this domain can be added here",
    }));
    notices = [...strangers, ...rest.refusals];
    if (!joined || chosen === null) return joined ?? open;
    return { ...(await engines.call("chooseProblem", joined, chosen)), inputs: open.inputs };
  });
  return [...refusals, ...notices];
}

/** Makes the run the scenario's own, and shows the end of its search. */
export async function openRun(
  player: Player,
  { problem, search, heuristic, weight, tick }: Run,
): Promise<void> {
  const [{ session }, isLarge] = [player, player.layout.isLarge.peek()];
  player.seek(0);
  if ((await engines.call("listProblems", session.scenario.peek())).chosen !== problem)
    session.rearrange(await engines.call("chooseProblem", session.scenario.peek(), problem), problem);
  await chooseSearch(player, { search, heuristic, weight }, null);
  await enterSearch(player, tick, { step: LAST_STEP }, isLarge);
}
