import { noticeOf, tell } from "../app/notices";
import { amend } from "../editors/amend";
import type { Scenario } from "../generated/Scenario";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";

/** A refusal is told to the user. An embed may have no editors, and need not download them for this. */
export async function changeManifest(
  player: Player,
  change: (scenario: Scenario) => Promise<Scenario>,
): Promise<void> {
  const { session, layout } = player;
  try {
    await engines.overtake();
    if (layout.isEmbed) session.rearrange(await change(session.scenario.peek()));
    else await amend(player, change, true);
  } catch (error) {
    tell([noticeOf(error)]);
  }
}

export const chooseMind = (player: Player, agent: string, mind: string): Promise<void> =>
  changeManifest(player, (scenario) => engines.call("chooseMind", scenario, agent, mind));

/** Gives an agent this mind, and shows it at work in the usual panes, at the same tick. */
export async function turnTo(player: Player, agent: string, mind: string): Promise<void> {
  // The editor is then free to go to the new mind's sources.
  player.layout.file.value = null;
  await chooseMind(player, agent, mind);
  player.layout.compared.value = [];
  player.attention.value++;
}
