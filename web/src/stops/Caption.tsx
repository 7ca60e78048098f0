import type { JSX } from "preact";
import { IconButton } from "../app/Icon";
import type { Tour } from "../embed/tour";
import "./caption.css";

/** The current stop's words, and the way to its neighbours. */
export function Caption({ tour, canLeave = false }: { tour: Tour; canLeave?: boolean }): JSX.Element | null {
  const [stops, index] = [tour.stops.value, tour.index.value];
  if (stops.length === 0) return null;
  const place =
    index === null ? `${stops.length} stop${stops.length > 1 ? "s" : ""}` : `${index + 1} of ${stops.length}`;
  return (
    <section class="stop-caption" aria-label="Stop">
      {/* All are laid out, so that the tallest sets the height and the stage keeps its size. */}
      <div class="words scrolls" aria-hidden="true">
        {stops.map(({ caption }, each) => (
          <p class={each === index ? "current" : ""}>{caption}</p>
        ))}
        {index === null && <p class="current before">Press Page Down for the first stop.</p>}
      </div>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {index === null ? place : `Stop ${place}. ${stops[index]?.caption ?? ""}`}
      </p>
      <div class="neighbours">
        <IconButton
          icon="back"
          label="Previous stop"
          shortcut="Page Up"
          aria-disabled={(index ?? 0) === 0}
          onClick={() => tour.previous()}
        />
        <span aria-hidden="true">{place}</span>
        <IconButton
          icon="forward"
          label="Next stop"
          shortcut="Page Down"
          aria-disabled={index === stops.length - 1}
          onClick={() => tour.next()}
        />
        {canLeave && <IconButton icon="close" label="Leave the stops" onClick={() => tour.leave()} />}
      </div>
    </section>
  );
}
