import { amend } from "../../editors/amend";
import type { Look } from "../../generated/Look";
import type { SearchChoice } from "../../generated/SearchChoice";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";

export const LAST_STEP = 2 ** 32 - 1;

/** The one whose thinking is on show. */
export function agentName({ session }: Player): string {
  const view = session.view.peek();
  return view?.outline.agents[view.moment.agent] ?? "";
}

/** Writes the choice into the manifest, through its editor, so that it can be undone there. */
export async function chooseSearch(
  player: Player,
  search: SearchChoice,
  versus: SearchChoice | null,
): Promise<void> {
  await amend(player, (scenario) =>
    engines.call("chooseSearch", scenario, agentName(player), search, versus),
  );
}

/** Steps into the last search that had begun by a tick, once any edit has been run. */
export async function enterSearch(
  player: Player,
  tick: number,
  start: Partial<Look>,
  isLarge: boolean,
): Promise<void> {
  player.seek(tick);
  await player.session.questions.settled();
  const moment = player.session.view.peek()?.moment;
  if (moment?.tick !== player.session.target.peek()) return;
  await player.stepInto(moment.inspection.decidedAt, start);
  player.layout.isLarge.value = isLarge && player.inside.peek() !== null;
}
