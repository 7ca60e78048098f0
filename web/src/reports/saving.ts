import { download, fileName } from "../app/download";

const [SVG, MARGIN, HEADING] = ["http://www.w3.org/2000/svg", 16, 30];

function element(name: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

/** The chart under its title, in the colours that the theme has given it, on the theme's background. */
export function saveChart(chart: SVGSVGElement, title: string): void {
  const [copy, style] = [chart.cloneNode(true) as SVGSVGElement, getComputedStyle(chart)];
  const copies = copy.querySelectorAll("[style]");
  chart.querySelectorAll("[style]").forEach((coloured, at) => {
    copies[at]?.removeAttribute("style");
    copies[at]?.setAttribute("color", getComputedStyle(coloured).color);
  });
  copy.setAttribute("x", String(MARGIN));
  copy.setAttribute("y", String(MARGIN + HEADING));
  const width = Math.max(chart.viewBox.baseVal.width, 8 * title.length) + 2 * MARGIN;
  const height = chart.viewBox.baseVal.height + 2 * MARGIN + HEADING;
  const whole = element("svg", { width, height, viewBox: `0 0 ${width} ${height}`, color: style.color });
  const heading = element("text", {
    x: MARGIN,
    y: MARGIN + 14,
    fill: "currentColor",
    "font-family": "Figtree, system-ui, sans-serif",
    "font-size": 15,
    "font-weight": 700,
  });
  heading.textContent = title;
  whole.append(element("rect", { width, height, fill: style.getPropertyValue("--surface") }), heading, copy);
  download(`${fileName(title)}.svg`, new XMLSerializer().serializeToString(whole), "image/svg+xml");
}
