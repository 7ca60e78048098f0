import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Begin } from "./format";

/** The disposal that leaves a frame in place under the next. */
const KEEP = 1;

/** A frame holds only the pixels that changed, in a palette of their own, so a still backdrop costs once. */
export const begin: Begin = (easel, rate) => {
  const gif = GIFEncoder();
  let before: Uint32Array | null = null;
  return {
    extension: "gif",
    add() {
      const pixels = new Uint32Array(easel.rgba().buffer);
      const places: number[] = [];
      for (let place = 0; place < pixels.length; place++)
        if (pixels[place] !== before?.[place]) places.push(place);
      const changed = new Uint8Array(Uint32Array.from(places, (place) => pixels[place] ?? 0).buffer);
      const near = places.length > 0 ? quantize(changed, 254) : [];
      // The corner has the page's colour. It is kept exact, or whatever moved would leave a ghost on it.
      const [ground, palette] = [pixels.at(-1), [...near, [...new Uint8Array(pixels.buffer).slice(-4, -1)]]];
      const indices = new Uint8Array(pixels.length).fill(palette.length);
      applyPalette(changed, near).forEach((colour, index) => {
        const place = places[index] ?? 0;
        indices[place] = pixels[place] === ground ? near.length : colour;
      });
      gif.writeFrame(indices, easel.pixels.width, easel.pixels.height, {
        palette: [...palette, [0, 0, 0]],
        delay: 1000 / rate,
        transparent: before !== null,
        transparentIndex: palette.length,
        dispose: KEEP,
      });
      before = pixels;
    },
    finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: "image/gif" });
    },
  };
};
