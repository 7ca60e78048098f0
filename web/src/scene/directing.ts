import { noticeOf, tell } from "../app/notices";
import type { Scenario } from "../generated/Scenario";
import { type Player, prefersStillness } from "../timeline/player";

interface Options {
  /** The tick to play from. */
  from?: number;
  onTaken?: (scenario: Scenario) => void;
}

/** Takes the changed scenario and plays it, unless the user has made an edit meanwhile. */
export async function redirect(
  player: Player,
  change: (scenario: Scenario) => Promise<Scenario | null>,
  { from = 0, onTaken }: Options = {},
): Promise<void> {
  const { session } = player;
  player.isPlaying.value = false;
  const before = session.scenario.peek();
  const changed = await change(before).catch((error: unknown) => tell([noticeOf(error)]));
  if (!changed || before !== session.scenario.peek()) return;
  const added = changed.files[before.files.length];
  session.rearrange(changed, added?.name);
  onTaken?.(session.scenario.peek());
  player.seek(from);
  void session.questions.settled().then(() => (player.isPlaying.value ||= !prefersStillness()));
}
