import type { JSX } from "preact";
import type { Step } from "../../generated/Step";
import type { Player } from "../../timeline/player";
import { LAST_STEP, enterSearch } from "./choosing";

/** For a search that outlasts its tick. Each press doubles the time that it has had. */
export function Further({ player, step }: { player: Player; step: Step }): JSX.Element {
  const goOn = async (): Promise<void> => {
    const moment = player.session.view.peek()?.moment;
    if (!moment) return;
    const ticks = Math.max(1, moment.intents[moment.agent]?.thinking ?? 1);
    const start = { step: step.index === step.count - 1 ? LAST_STEP : step.index };
    await enterSearch(player, moment.tick + ticks, start, player.layout.isLarge.peek());
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".further button")?.focus());
  };
  return (
    <p class="further">
      The search goes on after this tick.
      <button type="button" class="link" onClick={() => void goOn()}>
        Search further
      </button>
    </p>
  );
}
