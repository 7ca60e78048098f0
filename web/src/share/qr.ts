import { encode } from "uqr";

/** The light margin that the standard asks for, in modules. */
const QUIET = 4;

/** Across, without the margin. It holds 321 bytes: a link with a line or two edited. */
const MOST_FOR_A_HALL = 61;

export interface QrCode {
  /** In modules, with the margin. */
  size: number;
  /** The dark modules, for SVG. */
  path: string;
  isDense: boolean;
}

/** Null if the text is more than any code holds. */
export function qrCode(text: string): QrCode | null {
  try {
    // A screen has no scratches, so large modules help more than error correction does.
    const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: QUIET });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join(""), isDense: size - 2 * QUIET > MOST_FOR_A_HALL };
  } catch {
    return null;
  }
}
