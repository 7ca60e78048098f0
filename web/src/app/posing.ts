// Opens an agent's search as a scenario of its own, and remembers the way back.

import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { adopt, keepMoment } from "./address";
import { recall, store } from "./storage";

export interface WayBack {
  title: string;
  address: string;
}

const draftOf = (address: string): string | null => new URLSearchParams(address.slice(1)).get("draft");

/** `id` is that of a mark on the timeline. Without one, it is the search that the inspector shows. */
export async function openSearch(player: Player, agent: number, id?: [number, number]): Promise<void> {
  const { session } = player;
  player.isPlaying.value = false;
  const posed = await session.questions.ask("pose", agent, id);
  if (!posed) return;
  // Edits are in a draft already. What was done on the stage of an unedited scenario is only in its link.
  const [draft, link] = [draftOf(location.hash), { ...session.link, agent }];
  if (draft === null) history.replaceState(null, "", `#${await engines.call("toFragment", link)}`);
  else keepMoment(draft, link);
  const back = { title: session.view.value?.outline.title || "the run", address: location.hash };
  const address = adopt(posed[0], { scenario: posed[1], tick: 0, agent: 0 });
  store(`back:${draftOf(address)}`, JSON.stringify(back), "session");
  location.hash = address;
}

/** To the run that a draft was opened from, in this tab. */
export function wayBack(draft: string | null): WayBack | null {
  return JSON.parse(recall(`back:${draft}`, "session") ?? "null") as WayBack | null;
}
