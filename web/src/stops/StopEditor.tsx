import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import { PaneToggles } from "../app/PaneToggles";
import { Fault } from "../app/Told";
import type { Stop } from "../generated/Stop";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import { Author } from "./author";
import "./stop-editor.css";

/** As many characters as the manifest takes. */
const LONGEST_CAPTION = 300;
/** A caption is saved once typing has paused for this long. */
const PAUSE_MS = 500;

/** A strip over the timeline, so that the run can be moved about while stops are made. */
export function StopEditor({ player, onClose }: { player: Player; onClose: () => void }): JSX.Element {
  const [author, strip] = [useMemo(() => new Author(player), [player]), useRef<HTMLElement>(null)];
  const { tour } = player;
  const [stops, index, stop, removed] = [
    tour.stops.value,
    tour.index.value,
    tour.stop.value,
    author.removed.value,
  ];
  // The control that had the focus may have gone.
  const focus = (selector: string) => (): void =>
    void requestAnimationFrame(() => strip.current?.querySelector<HTMLElement>(selector)?.focus());
  useEffect(focus(".add"), []);
  return (
    <section ref={strip} class="stop-editor" aria-label="Stops">
      <div class="all">
        <IconButton
          class="primary add"
          icon="plus"
          label="Add stop here"
          labelled
          onClick={() => void author.add().then(focus("input"))}
        />
        <ol class="scrolls">
          {stops.map(({ caption, tick }, each) => (
            <li>
              <button type="button" aria-current={each === index} onClick={() => tour.go(each, false)}>
                <b>{each + 1}</b> <span>{caption || `Tick ${formatTick(tick)}`}</span>
              </button>
            </li>
          ))}
        </ol>
        <IconButton icon="close" label="Close the stops" onClick={onClose} />
      </div>
      <div class="one">
        {stop && index !== null && (
          <Fields {...{ author, stop, index }} count={stops.length} onRemoved={focus(".undo")} />
        )}
        <p role="status" class={stop ? "unseen" : ""}>
          {author.said.value ||
            (stop
              ? ""
              : "A stop keeps this moment and what is picked, with a caption. Select lines in a source to point at them.")}
        </p>
        {removed && (
          <button
            type="button"
            class="link undo"
            onClick={() => void author.restore(removed).then(focus("input"))}
          >
            Undo
          </button>
        )}
      </div>
      <Fault notice={author.refusal.value} />
    </section>
  );
}

interface FieldsProps {
  author: Author;
  stop: Stop;
  index: number;
  count: number;
  onRemoved: () => void;
}

function Fields({ author, stop, index, count, onRemoved }: FieldsProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = stop.caption;
  }, [stop.caption, index]);
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const save = ({ value }: HTMLInputElement): void => {
    if (pause.current === undefined) return;
    clearTimeout(pause.current);
    pause.current = undefined;
    author.change(index, { caption: value.trim() });
  };
  return (
    <>
      <label>
        <span>Caption</span>
        <input
          key={index}
          ref={input}
          maxLength={LONGEST_CAPTION}
          placeholder="What should the class see here?"
          onInput={({ currentTarget }) => {
            clearTimeout(pause.current);
            pause.current = setTimeout(() => save(currentTarget), PAUSE_MS);
          }}
          onBlur={({ currentTarget }) => save(currentTarget)}
          // It hands the keys back to the timeline.
          onKeyDown={({ key, currentTarget }) => ["Enter", "Escape"].includes(key) && currentTarget.blur()}
        />
      </label>
      <span class="only" aria-hidden="true">
        Show only
      </span>
      <PaneToggles
        label="Show only"
        panes={stop.panes}
        onChange={(panes) => author.change(index, { panes })}
      />
      <button
        type="button"
        class="outlined"
        title="Make this stop show what is on show now"
        onClick={() => author.update(index)}
      >
        Update
      </button>
      <IconButton
        icon="back"
        label="Move earlier"
        labelled
        aria-disabled={index === 0}
        onClick={() => author.move(-1)}
      />
      <IconButton
        icon="forward"
        label="Move later"
        labelled
        aria-disabled={index === count - 1}
        onClick={() => author.move(1)}
      />
      <IconButton
        icon="bin"
        label="Remove this stop"
        onClick={() => void author.remove(index).then(onRemoved)}
      />
    </>
  );
}
