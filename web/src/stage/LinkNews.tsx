import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import type { Arrival } from "../timeline/arrival";
import { formatTick } from "../timeline/format";

/** Why the stage does not show the very moment that was shared. */
export function LinkNews({ arrival }: { arrival: Arrival }): JSX.Element {
  const [isFar, tick] = [arrival.news.value === "far", formatTick(arrival.link.tick ?? 0)];
  return (
    <p class="warning">
      <Icon name="warning" />
      {isFar
        ? `This link's moment, in tick ${tick}, takes long to reach.`
        : `Tick ${tick} plays differently now than when it was shared. Its sources and inputs are whole.`}
      {isFar && (
        <button type="button" class="outlined" onClick={() => arrival.goOn()}>
          Go on
        </button>
      )}
      <button type="button" class="outlined" onClick={() => (arrival.news.value = null)}>
        {isFar ? "Stay here" : "Dismiss"}
      </button>
    </p>
  );
}
