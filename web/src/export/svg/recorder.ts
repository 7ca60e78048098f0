// A 2D context that writes SVG. A real one keeps the styles and the transform, and measures text.

import type { Size } from "../../stage/camera";
import type { Recorder } from "../../stage/layer";
import type { Path } from "../../stage/path";
import { type Attributes, colourOf, element, escaped, short, shortened } from "./markup";
import { ellipse, roundRect } from "./notation";

/** What the real context answers by itself. A call of anything else that is not written here fails. */
const KEPT = /^(scale|rotate|translate|.*[tT]ransform|[gs]etLineDash|measureText)$/;

/** What a drawing and its layers have in common. */
export class Definitions {
  readonly markup: string[] = [];
  private readonly ids = new Map<string, string>();

  /** Gives the id. Equal definitions share one. */
  add(name: string, attributes: Attributes, content: string): string {
    const key = element(name, attributes, content);
    let id = this.ids.get(key);
    if (id === undefined) {
      this.ids.set(key, (id = `d${this.ids.size}`));
      this.markup.push(element(name, { id, ...attributes }, content));
    }
    return id;
  }
}

/** Stands in for the canvas. */
export class Sheet {
  readonly markup: string[] = [];

  constructor(
    public width: number,
    public height: number,
  ) {}
}

interface Gradient {
  name: string;
  attributes: Attributes;
  stops: string[];
}

class Pen {
  readonly canvas: Sheet;
  private notation = "";
  /** For each saved state, how many clipping groups it has opened. */
  private readonly clips = [0];
  private readonly gradients = new Map<CanvasGradient | CanvasPattern, Gradient>();

  constructor(
    private readonly real: CanvasRenderingContext2D,
    private readonly definitions: Definitions,
    { width, height }: Size,
  ) {
    this.canvas = new Sheet(width, height);
  }

  blank = (): Recorder => recorder(this.canvas, this.definitions).context;

  save = (): void => {
    this.real.save();
    this.clips.push(0);
  };

  restore = (): void => {
    this.real.restore();
    this.write("</g>".repeat(this.clips.pop() ?? 0));
  };

  beginPath = (): void => void (this.notation = "");
  roundRect = (...box: Parameters<typeof roundRect>): void => void (this.notation += roundRect(...box));
  rect = this.roundRect;
  ellipse = (...oval: Parameters<typeof ellipse>): void => void (this.notation += ellipse(...oval));

  fill = (path?: Path | CanvasFillRule, rule?: CanvasFillRule): void => {
    const [d, fillRule] = this.outline(path, rule);
    this.draw("path", { d, "fill-rule": fillRule, ...this.paint("fill") });
  };

  fillRect = (...box: Parameters<typeof roundRect>): void =>
    this.draw("path", { d: shortened(roundRect(...box)), ...this.paint("fill") });

  stroke = (path?: Path): void => this.draw("path", { d: this.outline(path)[0], ...this.line() });

  /** It must come after a `save`. */
  clip = (path?: Path | CanvasFillRule, rule?: CanvasFillRule): void => {
    const [d, clipRule] = this.outline(path, rule);
    const shape = element("path", { d, "clip-rule": clipRule, transform: this.matrix() });
    this.write(`<g clip-path="url(#${this.definitions.add("clipPath", {}, shape)})">`);
    this.clips.push((this.clips.pop() ?? 0) + 1);
  };

  fillText = (text: string, x: number, y: number, most?: number): void =>
    this.text(text, x, y, most, this.paint("fill"));

  strokeText = (text: string, x: number, y: number, most?: number): void =>
    this.text(text, x, y, most, this.line());

  /** Only of a layer, at the origin. */
  drawImage = (layer: Sheet): void =>
    this.draw("use", {
      "xlink:href": `#${this.definitions.add("g", {}, layer.markup.join("\n"))}`,
      opacity: unless(1, this.real.globalAlpha),
    });

  createLinearGradient = (x1: number, y1: number, x2: number, y2: number): CanvasGradient =>
    this.gradient("linearGradient", { x1, y1, x2, y2 });

  createRadialGradient = (
    fx: number,
    fy: number,
    fr: number,
    cx: number,
    cy: number,
    r: number,
  ): CanvasGradient => this.gradient("radialGradient", { fx, fy, fr, cx, cy, r });

  private gradient(name: string, attributes: Attributes): CanvasGradient {
    const [token, stops]: [CanvasGradient, string[]] = [this.real.createLinearGradient(0, 0, 1, 1), []];
    token.addColorStop = (offset, css) => {
      const { colour, opacity } = colourOf(css);
      stops.push(element("stop", { offset, "stop-color": colour, "stop-opacity": unless(1, opacity) }));
    };
    this.gradients.set(token, {
      name,
      attributes: { ...attributes, gradientUnits: "userSpaceOnUse" },
      stops,
    });
    return token;
  }

  private outline(path?: Path | CanvasFillRule, rule?: CanvasFillRule): [string, CanvasFillRule | undefined] {
    return typeof path === "object" ? [shortened(path.notation), rule] : [shortened(this.notation), path];
  }

  private paint(kind: "fill" | "stroke"): Attributes {
    const style = this.real[`${kind}Style`];
    const gradient = typeof style === "string" ? undefined : this.gradients.get(style);
    const id = gradient && this.definitions.add(gradient.name, gradient.attributes, gradient.stops.join(""));
    const { colour, opacity } =
      typeof style === "string" ? colourOf(style) : { colour: `url(#${id})`, opacity: 1 };
    return { [kind]: colour, [`${kind}-opacity`]: unless(1, opacity * this.real.globalAlpha) };
  }

  private line(): Attributes {
    const { real } = this;
    return {
      fill: "none",
      ...this.paint("stroke"),
      "stroke-width": real.lineWidth,
      "stroke-linecap": unless("butt", real.lineCap),
      "stroke-linejoin": unless("miter", real.lineJoin),
      "stroke-dasharray": unless("", real.getLineDash().map(short).join(" ")),
      "stroke-dashoffset": unless(0, real.lineDashOffset),
    };
  }

  /** On its baseline and with its width, so that it fits its place in another font too. */
  private text(text: string, x: number, y: number, most = Infinity, paint: Attributes): void {
    const { real } = this;
    const [{ width, actualBoundingBoxAscent }, { textBaseline }] = [real.measureText(text), real];
    real.textBaseline = "alphabetic";
    const drop = real.measureText(text).actualBoundingBoxAscent - actualBoundingBoxAscent;
    real.textBaseline = textBaseline;
    const [, style = "", size, family] = /^(.*?)([\d.]+)px (.*)$/.exec(real.font) ?? [];
    const attributes = {
      x,
      y: y + drop,
      "text-anchor": { start: undefined, left: undefined, center: "middle", right: "end", end: "end" }[
        real.textAlign
      ],
      textLength: Math.min(width, most),
      lengthAdjust: "spacingAndGlyphs",
      // For readers that ignore embedded fonts, Arial has nearly Figtree's widths.
      "font-family": family?.replaceAll('"', "'").replace("system-ui", "Arial"),
      "font-size": size,
      "font-weight": /bold|\d+/.exec(style)?.[0],
      "font-style": /italic/.exec(style)?.[0],
    };
    this.draw("text", { ...attributes, ...paint }, escaped(text));
  }

  private matrix(): string | undefined {
    const { a, b, c, d, e, f, isIdentity } = this.real.getTransform();
    return isIdentity ? undefined : `matrix(${[a, b, c, d, e, f].map(short).join(" ")})`;
  }

  private draw(name: string, attributes: Attributes, content?: string): void {
    this.write(element(name, { ...attributes, transform: this.matrix() }, content));
  }

  private write(markup: string): void {
    if (markup !== "") this.canvas.markup.push(markup);
  }
}

const unless = <Value>(usual: Value, value: Value): Value | undefined =>
  value === usual ? undefined : value;

export function recorder(size: Size, definitions: Definitions): { context: Recorder; sheet: Sheet } {
  const real = document.createElement("canvas").getContext("2d");
  if (!real) throw new Error("This browser has no canvas.");
  real.textRendering = "geometricPrecision";
  const pen = new Pen(real, definitions, size);
  const context = new Proxy(real, {
    has: (_, name) => name in pen || name in real,
    set: (_, name, value) => Reflect.set(real, name, value),
    get(_, name: string): unknown {
      const value: unknown = Reflect.get(name in pen ? pen : real, name);
      if (name in pen || typeof value !== "function") return value;
      if (!KEPT.test(name)) throw new Error(`The SVG export cannot draw with ${name}.`);
      return value.bind(real);
    },
  });
  return { context: context as Recorder, sheet: pen.canvas };
}
