import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Player } from "../timeline/player";

/** What happens now, and why. Screen readers hear it at each step, but not while it races by. */
export function Sentence({ player }: { player: Player }): JSX.Element {
  const text = useComputed(() => {
    if (player.stepper.recorded.value !== null) return "The search is being recorded…";
    return player.inside.value?.thought.sentence ?? player.session.view.value?.moment.inspection.sentence;
  });
  return (
    <p id="sentence" class="sentence" aria-live={player.isPlaying.value ? "off" : "polite"}>
      {text.value}
    </p>
  );
}
