// A canvas's shapes, in SVG's path notation.

/** Radii go clockwise from the top left corner, and are shrunk to fit, as on a canvas. */
export function roundRect(
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[] = 0,
): string {
  const [first = 0, second = first, third = first, fourth = second] = [radii].flat();
  const [across, down] = [Math.sign(width), Math.sign(height)];
  const fit = Math.min(
    1,
    Math.abs(width) / (Math.max(first + second, third + fourth) || Infinity) || 1,
    Math.abs(height) / (Math.max(first + fourth, second + third) || Infinity) || 1,
  );
  const [a, b, c, d] = [first * fit, second * fit, third * fit, fourth * fit];
  const corner = (radius: number, right: number, below: number): string =>
    radius === 0
      ? ""
      : `a${radius} ${radius} 0 0 ${Number(across === down)} ${radius * right * across} ${radius * below * down}`;
  return (
    `M${x + a * across} ${y}H${x + width - b * across}${corner(b, 1, 1)}V${y + height - c * down}${corner(c, -1, 1)}` +
    `H${x + d * across}${corner(d, -1, -1)}V${y + a * down}${corner(a, 1, -1)}z`
  );
}

/** A whole ellipse, turned by `tilt` radians. */
export function ellipse(x: number, y: number, rx: number, ry: number, tilt: number): string {
  const [dx, dy] = [rx * Math.cos(tilt), rx * Math.sin(tilt)];
  const half = `A${rx} ${ry} ${(tilt * 180) / Math.PI} 0 1`;
  return `M${x + dx} ${y + dy}${half} ${x - dx} ${y - dy}${half} ${x + dx} ${y + dy}z`;
}
