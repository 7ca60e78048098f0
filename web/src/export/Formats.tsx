import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { download, fileName } from "../app/download";
import type { Sharing } from "../share/sharing";
import type { Size } from "../stage/camera";
import { encode, pixelsOf } from "./filming";
import { type Format, FORMATS } from "./formats/format";
import { pageOf } from "./page";
import { Span } from "./Span";
import { Easel } from "./still";
import type { Framing, Motion, Subject } from "./subject";

/** A cropped figure has two pixels to a CSS pixel, unless that would make a side longer than this. */
const MOST_PIXELS = { still: 8000, film: 1920 };

interface Props {
  sharing: Sharing;
  subject: Subject;
  framing: Framing;
  /** Pixels to a CSS pixel. Null for a cropped figure. */
  density: number | null;
  isBusy: Signal<boolean>;
}

type Made = { file: Blob; extension: string } | null;

/** A button for each kind of file, and how the work goes. */
export function Formats({
  sharing: { title, wholeFragment, isHandout },
  subject,
  framing,
  density,
  isBusy,
}: Props): JSX.Element {
  const { motion } = subject;
  const span = useSignal<[number, number]>(motion?.usual ?? [0, 0]);
  const [share, told] = [useSignal<number | null>(null), useSignal<string | Error>("")];
  const isWanted = useRef(true);
  useEffect(() => () => void (isWanted.current = false), []);

  const densityFor = (kind: keyof typeof MOST_PIXELS) => (size: Size) =>
    density ?? Math.min(2, MOST_PIXELS[kind] / Math.max(size.width, size.height));

  const save = async (make: () => Promise<Made>): Promise<void> => {
    if (isBusy.peek()) return;
    [isBusy.value, isWanted.current, told.value] = [true, true, ""];
    try {
      const made = await make();
      const name =
        made &&
        `${fileName(subject.isCroppable && made.extension !== "html" ? `${title} ${subject.name}` : title)}.${made.extension}`;
      if (made && name) download(name, made.file, made.file.type);
      told.value = made ? `Made ${name}, ${weight(made.file.size)}.` : "Cancelled.";
    } catch (error) {
      told.value = error instanceof Error ? error : new Error(String(error));
    }
    [isBusy.value, share.value] = [false, null];
  };
  // The buttons keep the focus while they wait.
  const button = (label: string, make: () => Promise<Made>): JSX.Element => (
    <button type="button" class="outlined" aria-disabled={isBusy.value} onClick={() => void save(make)}>
      {label}
    </button>
  );

  const png = async (): Promise<Made> => {
    const still = subject.still(framing);
    const easel = new Easel(pixelsOf(still.size, densityFor("still")(still.size)));
    return { file: await easel.paint(still).png(), extension: "png" };
  };
  const svg = async (): Promise<Made> => {
    const { svgOf } = await import("./svg/document");
    return { file: await svgOf(subject.still(framing), title), extension: "svg" };
  };
  const film = async (moving: Motion, format: Format): Promise<Made> => {
    const [[from, to], { rate, load }] = [span.peek(), FORMATS[format]];
    if (to <= from) throw new Error(`The last ${moving.unit} must come after the first.`);
    share.value = 0;
    return encode(moving.film(from, to, rate, framing), await load(), densityFor("film"), (done) => {
      share.value = done;
      return isWanted.current;
    });
  };
  const page = async (): Promise<Made> => ({
    file: await pageOf(wholeFragment, title),
    extension: "html",
  });

  return (
    <>
      <dl>
        <dt>This moment</dt>
        <dd>
          {button("PNG", png)}
          {button("SVG", svg)}
        </dd>
        {motion && (
          <>
            <dt>In motion</dt>
            <dd>
              {(Object.keys(FORMATS) as Format[]).map((format) => button(format, () => film(motion, format)))}
              <Span motion={motion} span={span} />
            </dd>
          </>
        )}
        <dt>Playground</dt>
        <dd>
          {button("HTML file", page)}
          <span class="aside">
            {isHandout ? "Opens the students' copy" : "Opens at this moment"}, from a disk, with no network.
          </span>
        </dd>
      </dl>
      <div class="progress">
        {share.value !== null && (
          <>
            <progress aria-label="Export" value={share.value} />
            <button type="button" class="link" onClick={() => (isWanted.current = false)}>
              Cancel
            </button>
          </>
        )}
        <p role="status" class={told.value instanceof Error ? "notice" : "aside"}>
          {told.value instanceof Error ? told.value.message : told.value}
        </p>
      </div>
    </>
  );
}

const weight = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
