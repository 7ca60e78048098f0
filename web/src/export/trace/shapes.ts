import { pathOf } from "../../stage/path";
import { ellipse, roundRect } from "../svg/notation";

type Context = CanvasRenderingContext2D;

/** A shape of inline SVG, with the arrowhead at its end. */
export function traceShape(context: Context, shape: SVGGeometryElement, style: CSSStyleDeclaration): void {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  context.transform(a, b, c, d, e, f);
  paint(context, shape, style);
  const marker = document.getElementById(/#([^"]+)/.exec(style.markerEnd)?.[1] ?? "");
  if (marker instanceof SVGMarkerElement) paintMarker(context, shape, style, marker);
}

function paint(context: Context, shape: Element, style: CSSStyleDeclaration): void {
  const path = pathOf(notationOf(shape));
  if (style.fill !== "none") {
    context.fillStyle = style.fill;
    context.fill(path);
  }
  if (style.stroke === "none") return;
  Object.assign(context, {
    strokeStyle: style.stroke,
    lineWidth: parseFloat(style.strokeWidth),
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
  });
  context.setLineDash((style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number));
  context.stroke(path);
}

function notationOf(shape: Element): string {
  if (shape instanceof SVGPathElement) return shape.getAttribute("d") ?? "";
  if (shape instanceof SVGPolylineElement) return `M${shape.getAttribute("points")}`;
  if (shape instanceof SVGPolygonElement) return `M${shape.getAttribute("points")}z`;
  if (shape instanceof SVGLineElement) {
    return `M${[shape.x1, shape.y1, shape.x2, shape.y2].map((end) => end.baseVal.value).join(" ")}`;
  }
  if (!(shape instanceof SVGGeometryElement)) return "";
  const { x, y, width, height } = shape.getBBox();
  if (shape instanceof SVGRectElement) return roundRect(x, y, width, height, shape.rx.baseVal.value);
  return ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0);
}

function paintMarker(
  context: Context,
  shape: SVGGeometryElement,
  style: CSSStyleDeclaration,
  marker: SVGMarkerElement,
): void {
  const length = shape.getTotalLength();
  const [before, end] = [shape.getPointAtLength(length * 0.999), shape.getPointAtLength(length)];
  const isByStroke = marker.markerUnits.baseVal === SVGMarkerElement.SVG_MARKERUNITS_STROKEWIDTH;
  const fit = marker.markerWidth.baseVal.value / marker.viewBox.baseVal.width;
  const scale = (Number.isFinite(fit) ? fit : 1) * (isByStroke ? parseFloat(style.strokeWidth) : 1);
  context.translate(end.x, end.y);
  context.rotate(Math.atan2(end.y - before.y, end.x - before.x));
  context.scale(scale, scale);
  context.translate(-marker.refX.baseVal.value, -marker.refY.baseVal.value);
  for (const part of marker.children) paint(context, part, getComputedStyle(part));
}
