import type { Size } from "../stage/camera";
import type { Begin, Encoder } from "./formats/format";
import { Easel, type Film } from "./still";

/** Every picture is held in memory until the file is made. */
const MOST_STILLS = 3000;

/** Video wants even sides. */
export const pixelsOf = ({ width, height }: Size, density: number): Size => ({
  width: 2 * Math.round((width * density) / 2),
  height: 2 * Math.round((height * density) / 2),
});

/** Null if `goesOn`, which is told the share that is done, said no. */
export async function encode(
  film: Film,
  begin: Begin,
  densityOf: (size: Size) => number,
  goesOn: (share: number) => boolean,
): Promise<{ file: Blob; extension: string } | null> {
  if (film.count > MOST_STILLS) {
    const [asked, most] = [film.count, MOST_STILLS].map((count) => count.toLocaleString("en"));
    throw new Error(
      `That would be ${asked} pictures, and the most is ${most}. Choose a shorter part, or a higher speed.`,
    );
  }
  let [easel, encoder, done]: [Easel | null, Encoder | null, number] = [null, null, 0];
  for await (const still of film.stills) {
    easel ??= new Easel(pixelsOf(still.size, densityOf(still.size)));
    encoder ??= await begin(easel, film.rate);
    easel.paint(still);
    await encoder.add();
    // Lets the page hear Cancel. Unlike a timer, a message is not slowed in a hidden tab.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    if (goesOn(++done / film.count)) continue;
    await encoder.abandon?.();
    return null;
  }
  return encoder && { file: await encoder.finish(), extension: encoder.extension };
}
