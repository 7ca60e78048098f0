import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Earlier } from "../generated/Earlier";
import { formatTick } from "../timeline/format";
import { newestFiles } from "../timeline/hot-edits";
import type { Player } from "../timeline/player";
import "./hot-edit.css";

/** The text of a file that is running, if a later hot edit replaces it. It changes only when that does. */
export function useEarlier({ session }: Player, file: string | undefined): ReadonlySignal<Earlier | null> {
  const name = useSignal(file);
  name.value = file;
  const key = useComputed(() => {
    const view = session.view.value;
    const isCurrent = view?.files === session.scenario.value.files;
    return JSON.stringify(
      (isCurrent && view.moment.earlier.find(({ source }) => source.name === name.value)) || null,
    );
  });
  return useComputed(() => JSON.parse(key.value) as Earlier | null);
}

export function HotSwitch({ player: { session } }: { player: Player }): JSX.Element {
  const isHot = session.isHot.value;
  return (
    <div class="hot-edit">
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={isHot}
        onClick={() => (session.isHot.value = !isHot)}
      >
        Hot edit
      </button>
      <span>{isHot ? "An edit takes over at this tick." : "An edit replays from the start."}</span>
    </div>
  );
}

export function EarlierNotice({ player, earlier }: { player: Player; earlier: Earlier }): JSX.Element {
  const { session } = player;
  const apply = (isHot: boolean): void => {
    const newest = newestFiles(session.scenario.peek()).find(({ name }) => name === earlier.source.name);
    if (newest) session.edit(newest.name, newest.text, isHot);
  };
  return (
    <div class="hot-edit earlier">
      <span>
        An earlier text runs here, and is read-only. Yours takes over at tick {formatTick(earlier.until)}.
      </span>
      <button type="button" class="outlined" onClick={() => player.seek(earlier.until)}>
        Go there
      </button>
      <button type="button" class="outlined" onClick={() => apply(true)}>
        Take over here
      </button>
      <button type="button" class="outlined" onClick={() => apply(false)}>
        From the start
      </button>
    </div>
  );
}
