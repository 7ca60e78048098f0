// Paints a part of the page as the browser has laid it out, so that an exported tree or graph needs no
// second drawing. It knows what those use: boxes, borders, rings, text and inline SVG.

import { traceBox } from "./boxes";
import { traceShape } from "./shapes";
import { traceText } from "./text";
import "./trace.css";

type Context = CanvasRenderingContext2D;

/** What is not seen, and controls, which would do nothing in a picture. */
const UNDRAWN =
  ".unseen, [data-unfigured], defs, title, .key button, .twisty[aria-expanded=true], details:not([open])";

/** With the element's top left corner at the origin. */
export function trace(context: Context, root: Element): void {
  // All are read before any is put in, since that changes what is a `:first-child`.
  const standIns = [root, ...root.querySelectorAll("*")].flatMap(standInsFor);
  for (const { element, side, span } of standIns) {
    element.toggleAttribute(`data-traced-${side}`, true);
    element[side === "before" ? "prepend" : "append"](span);
  }
  const { left, top } = root.getBoundingClientRect();
  context.save();
  try {
    context.translate(-left, -top);
    traceElement(context, root);
  } finally {
    context.restore();
    for (const { element, side, span } of standIns) {
      element.removeAttribute(`data-traced-${side}`);
      span.remove();
    }
  }
}

function traceElement(context: Context, element: Element): void {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden" || element.matches(UNDRAWN)) return;
  context.save();
  context.globalAlpha *= Number(style.opacity);
  if (element instanceof SVGGeometryElement) traceShape(context, element, style);
  if (element instanceof HTMLElement) traceBox(context, element, style);
  for (const child of element.childNodes) {
    if (child instanceof Element) traceElement(context, child);
    else if (child instanceof Text) traceText(context, child, element, style);
  }
  context.restore();
}

/** `::before` and `::after` cannot be measured, so spans take their places. */
function standInsFor(element: Element): { element: Element; side: "before" | "after"; span: Element }[] {
  if (!(element instanceof HTMLElement)) return [];
  return (["before", "after"] as const).flatMap((side) => {
    const style = getComputedStyle(element, `::${side}`);
    if (["none", "normal"].includes(style.content) || style.display === "none") return [];
    const span = document.createElement("span");
    for (const name of style)
      if (name !== "content") span.style.setProperty(name, style.getPropertyValue(name));
    span.textContent = /^"(.*?)"/.exec(style.content)?.[1] ?? "";
    return { element, side, span };
  });
}
