import { box } from "../../stage/shapes";
import { colourOf } from "../svg/markup";

type Context = CanvasRenderingContext2D;

const SIDES = ["top", "right", "bottom", "left"] as const;

/** An element's background, its borders, and the shadows and outlines that are plain rings. It clips as the element does. */
export function traceBox(context: Context, element: HTMLElement, style: CSSStyleDeclaration): void {
  const radiusOf = (rect: DOMRect): number =>
    parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? rect.width / 100 : 1);
  for (const rect of element.getClientRects()) {
    const radius = Math.min(radiusOf(rect), rect.width / 2, rect.height / 2);
    const { x, y, width, height } = rect;
    // The ring's middle is `out` from the box's edge.
    const ring = (colour: string, thickness: number, out: number, kind = "solid"): void => {
      if (thickness === 0 || kind === "none" || !shows(colour)) return;
      Object.assign(context, { strokeStyle: colour, lineWidth: thickness });
      context.setLineDash(kind === "solid" ? [] : [3 * thickness, 2 * thickness]);
      context.beginPath();
      context.roundRect(
        x - out,
        y - out,
        width + 2 * out,
        height + 2 * out,
        radius && Math.max(0, radius + out),
      );
      context.stroke();
    };
    if (shows(style.backgroundColor)) box(context, style.backgroundColor, x, y, width, height, radius);
    const rings = [...style.boxShadow.matchAll(/(\w+\([^)]*\)) 0px 0px 0px ([\d.]+)px( inset)?/g)];
    for (const [, colour = "", spread, inset] of rings.reverse()) {
      ring(colour, Number(spread), (inset ? -0.5 : 0.5) * Number(spread));
    }
    const borders = SIDES.map((side) => ({
      thickness: parseFloat(style.getPropertyValue(`border-${side}-width`)),
      colour: style.getPropertyValue(`border-${side}-color`),
    }));
    const [top] = borders;
    if (
      top &&
      borders.every(({ thickness, colour }) => thickness === top.thickness && colour === top.colour)
    ) {
      ring(top.colour, top.thickness, -top.thickness / 2, style.borderTopStyle);
    } else {
      borders.forEach(({ thickness, colour }, side) => {
        if (thickness === 0 || !shows(colour)) return;
        const [across, down] = side % 2 === 0 ? [width, thickness] : [thickness, height];
        box(
          context,
          colour,
          side === 1 ? x + width - across : x,
          side === 2 ? y + height - down : y,
          across,
          down,
        );
      });
    }
    const outline = element.matches(":focus-visible") ? 0 : parseFloat(style.outlineWidth);
    ring(style.outlineColor, outline, parseFloat(style.outlineOffset) + outline / 2, style.outlineStyle);
  }
  if (style.overflowX === "visible") return;
  const { x, y, width, height } = element.getBoundingClientRect();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

const shows = (colour: string): boolean => colourOf(colour).opacity > 0;
