import type { Scenario } from "../generated/Scenario";
import type { Player } from "../timeline/player";
import type { Change } from "./documents";

/**
 * Has the engines change the manifest, through its editor, so that it can be undone there. A quiet change does not
 * turn to that editor. It asks again if the user has typed meanwhile.
 */
export async function amend(
  player: Player,
  change: (scenario: Scenario) => Promise<Scenario>,
  isQuiet = false,
): Promise<void> {
  const [{ session }, { filesOf }] = [player, await import("./documents")];
  const [manifest] = filesOf(session);
  if (!manifest) return;
  const [scenario, old] = [session.scenario.peek(), manifest.text.peek()];
  const changed = await change({
    ...scenario,
    files: scenario.files.with(0, { name: manifest.name, text: old }),
  });
  if (scenario !== session.scenario.peek()) return amend(player, change, isQuiet);
  const text = changed.files[0]?.text ?? old;
  if (text !== old) manifest.change([difference(old, text)], isQuiet);
  if (changed.inputs.length !== scenario.inputs.length) session.rearrange(changed);
}

/** One range, from the first character that differs to the last. */
function difference(old: string, text: string): Change {
  let [from, tail] = [0, 0];
  while (old[from] === text[from]) from++;
  while (from + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
