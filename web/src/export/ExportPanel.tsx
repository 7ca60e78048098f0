import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Sharing } from "../share/sharing";
import type { Size } from "../stage/camera";
import { figuresOf } from "./figures";
import { pixelsOf } from "./filming";
import { Formats } from "./Formats";
import { stageOf } from "./stage";
import { Easel, type Still } from "./still";
import "./export.css";

const SIZES: Size[] = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 800, height: 450 },
  { width: 1024, height: 768 },
  { width: 1080, height: 1080 },
];
const CROPPED = -1;

/** Every size is laid out at this height in CSS pixels, so labels take the same share of any picture. */
const LAYOUT_HEIGHT = 540;

export function ExportPanel(sharing: Sharing): JSX.Element {
  const { player } = sharing;
  const subjects = useMemo(() => [stageOf(player) ?? [], figuresOf(player)].flat(), [player]);
  // Inside a tick, the figure is what the user has been looking at.
  const chosen = useSignal(player.inside.peek() && subjects.length > 1 ? 1 : 0);
  const [sizeIndex, hasSentence, isBusy] = [useSignal(CROPPED), useSignal(true), useSignal(false)];
  const subject = subjects[chosen.value];
  const shownSize = subject?.isCroppable ? sizeIndex.value : Math.max(0, sizeIndex.value);
  const pixels = SIZES[shownSize];
  const density = pixels ? pixels.height / LAYOUT_HEIGHT : null;
  const framing = {
    size: pixels && density ? { width: pixels.width / density, height: LAYOUT_HEIGHT } : null,
    hasSentence: hasSentence.value,
  };
  const still = useMemo(() => subject?.still(framing), [subject, pixels, hasSentence.value]);
  if (!subject || !still) return <p>There is no run to export. Mend the errors in the sources first.</p>;
  return (
    <div class="export">
      <fieldset disabled={isBusy.value}>
        <Preview still={still} />
        <div class="choices">
          {subjects.length > 1 && (
            <label>
              Picture
              <select value={chosen.value} onChange={(event) => (chosen.value = +event.currentTarget.value)}>
                {subjects.map(({ name }, index) => (
                  <option value={index}>{name}</option>
                ))}
              </select>
            </label>
          )}
          <label>
            Size
            <select value={shownSize} onChange={(event) => (sizeIndex.value = +event.currentTarget.value)}>
              {subject.isCroppable && <option value={CROPPED}>Cropped</option>}
              {SIZES.map(({ width, height }, index) => (
                <option value={index}>
                  {width} × {height}
                </option>
              ))}
            </select>
          </label>
          <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={hasSentence.value}
            onClick={() => (hasSentence.value = !hasSentence.value)}
          >
            With the sentence
          </button>
        </div>
      </fieldset>
      <Formats key={chosen.value} {...{ sharing, subject, framing, density, isBusy }} />
    </div>
  );
}

function Preview({ still }: { still: Still }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const density = (devicePixelRatio * 1100) / Math.max(still.size.width, still.size.height);
    frame.current?.replaceChildren(new Easel(pixelsOf(still.size, density)).paint(still).canvas);
  }, [still]);
  return <div ref={frame} class="preview" role="img" aria-label="Preview" />;
}
