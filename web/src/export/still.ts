import type { Size } from "../stage/camera";
import { fontFamily } from "../stage/palette";
import { box } from "../stage/shapes";

type Context = CanvasRenderingContext2D;

/** A picture that can be painted on a canvas or recorded as SVG. Its size is in CSS pixels. */
export interface Still {
  size: Size;
  paint: (context: Context) => void;
}

/** Stills of one size. Stopping the iteration early releases what it holds. */
export interface Film {
  count: number;
  /** Stills a second. */
  rate: number;
  stills: AsyncIterable<Still>;
}

/** The height of the band that holds a sentence. */
export const BAND = 64;
const [MARGIN, LARGEST_TYPE, SMALLEST_TYPE, LEADING] = [18, 19, 10, 1.25];

export const pageColour = (name: "surface" | "text" | "line"): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** The picture, with a band under it. Without a sentence, the picture itself. */
export function captioned(picture: Still, sentence: string | null): Still {
  if (sentence === null) return picture;
  const { width, height } = picture.size;
  const paint = (context: Context): void => {
    picture.paint(context);
    context.save();
    box(context, pageColour("surface"), 0, height, width, BAND);
    box(context, pageColour("line"), 0, height, width, 1);
    Object.assign(context, { fillStyle: pageColour("text"), textAlign: "left", textBaseline: "middle" });
    for (let type = LARGEST_TYPE; type >= SMALLEST_TYPE; type--) {
      context.font = `500 ${type}px ${fontFamily}`;
      const [lines, pitch] = [wrapped(context, sentence, width - 2 * MARGIN), type * LEADING];
      if (lines.length * pitch > BAND - 10 && type > SMALLEST_TYPE) continue;
      const first = height + Math.max(pitch, BAND - (lines.length - 1) * pitch) / 2 + 1;
      lines.forEach((line, index) =>
        context.fillText(line, MARGIN, first + index * pitch, width - 2 * MARGIN),
      );
      break;
    }
    context.restore();
  };
  return { size: { width, height: height + BAND }, paint };
}

function wrapped(context: Context, text: string, width: number): string[] {
  return text.split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && context.measureText(longer).width <= width;
    return fits ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** Paints stills on one canvas of this many pixels, so that a film's backdrop is painted once. */
export class Easel {
  readonly canvas = document.createElement("canvas");
  private readonly context: Context;

  constructor(readonly pixels: Size) {
    const context = Object.assign(this.canvas, pixels).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("This browser has no canvas.");
    this.context = Object.assign(context, { textRendering: "geometricPrecision" });
  }

  paint({ size, paint }: Still): this {
    this.context.setTransform(this.pixels.width / size.width, 0, 0, this.pixels.height / size.height, 0, 0);
    paint(this.context);
    return this;
  }

  rgba(): Uint8ClampedArray<ArrayBuffer> {
    return this.context.getImageData(0, 0, this.pixels.width, this.pixels.height).data;
  }

  /** Not by `toBlob`, which waits up to a second for the page to be idle. */
  async png(): Promise<Blob> {
    return (await fetch(this.canvas.toDataURL())).blob();
  }
}
