import type { Player } from "../timeline/player";
import type { Change } from "./documents";

/** A switch's edit. It goes through the file's editor, so that it shows and can be undone there. */
export async function swap(player: Player, name: string, change: Change): Promise<void> {
  const files = (await import("./documents")).filesOf(player.session);
  const file = files.find((each) => each.name === name);
  file?.change([change]);
  // What a switch in the manifest changes is best seen in the source that then runs.
  if (file === files[0]) player.attention.value++;
}
