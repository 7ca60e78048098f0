/** Each line of a text, where the browser has put it. */
export function traceText(
  context: CanvasRenderingContext2D,
  node: Text,
  parent: Element,
  style: CSSStyleDeclaration,
): void {
  const isDrawn = parent instanceof SVGGraphicsElement;
  const scale = isDrawn ? (parent.getScreenCTM()?.a ?? 1) : parseFloat(style.scale) || 1;
  context.font = `${style.fontStyle} ${style.fontWeight} ${parseFloat(style.fontSize) * scale}px ${style.fontFamily}`;
  // Any letter spacing turns off ligatures, as the page does.
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "alphabetic",
    letterSpacing: "0.01px",
  });
  context.fillStyle = isDrawn ? style.fill : style.color;
  for (const { text, rect } of linesOf(node)) {
    const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = context.measureText(shown);
    context.fillText(
      shown,
      rect.left + rect.width / 2,
      rect.top + (rect.height + above - below) / 2,
      rect.width,
    );
  }
}

function linesOf(node: Text): { text: string; rect: DOMRect }[] {
  const range = document.createRange();
  const rectOf = (from: number, to: number): DOMRect => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return range.getBoundingClientRect();
  };
  const lines: { from: number; to: number; top: number }[] = [];
  for (const { index, 0: character } of node.data.matchAll(/\S/gu)) {
    const [line, to] = [lines.at(-1), index + character.length];
    const { top, height } = rectOf(index, to);
    if (line && Math.abs(top - line.top) < height / 2) line.to = to;
    else if (height > 0) lines.push({ from: index, to, top });
  }
  return lines.map(({ from, to }) => ({
    text: node.data.slice(from, to).replace(/\s+/g, " "),
    rect: rectOf(from, to),
  }));
}
