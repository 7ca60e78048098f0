import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import type { Begin } from "./format";

/** MP4, which every slide program plays, if the browser can write H.264. Otherwise WebM. */
export const begin: Begin = async ({ canvas, pixels }, rate) => {
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], pixels);
  if (!codec) throw new Error("This browser writes no video here; it may need an https address. Try a GIF.");
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality: new Quality("high") });
  output.addVideoTrack(source, { frameRate: rate });
  await output.start();
  let added = 0;
  return {
    extension: format.fileExtension.slice(1),
    add: () => source.add(added++ / rate, 1 / rate),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
    },
    abandon: () => output.cancel(),
  };
};
