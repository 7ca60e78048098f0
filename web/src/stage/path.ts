/* eslint-disable no-restricted-globals -- the one place that makes them */

/** A `Path2D` cannot be read back, so this one keeps its SVG notation for the export. */
export type Path = Path2D & { notation: string };

export const pathOf = (notation: string): Path => Object.assign(new Path2D(notation), { notation });

/** A whole ellipse in that notation, clockwise. */
export const disc = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;
