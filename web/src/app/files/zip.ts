import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import type { Source } from "../../generated/Source";
import { type Brought, isLitter } from "./reading";

/** Of packed bytes, which unpack to at most about a thousand times as many. */
const SLICE = 4096;

/** It counts the bytes as they come out, since the sizes that a zip states may be wrong. */
export function unzip(
  packed: Uint8Array,
  mostFiles: number,
  mostBytes: number,
): Brought[] | "overfull" | "damaged" {
  const files: Brought[] = [];
  let [begun, bytes] = [0, 0];
  const reader = new Unzip((entry) => {
    const isWanted = !entry.name.endsWith("/") && !isLitter(entry.name);
    const parts: BlobPart[] = [];
    if (isWanted) begun++;
    entry.ondata = (error, part, isLast) => {
      if (error) throw error;
      bytes += part.length;
      if (isWanted) parts.push(part.slice());
      if (isWanted && isLast) files.push({ name: entry.name.replaceAll("\\", "/"), blob: new Blob(parts) });
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      reader.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
      if (begun > mostFiles || bytes > mostBytes) return "overfull";
    }
  } catch {
    return "damaged";
  }
  return files.length > 0 && files.length === begun ? files : "damaged";
}

/** All in one folder. A link may name its files anything, but none leaves that folder. */
export function zip(folder: string, files: Source[], first = "scenario.toml"): Uint8Array<ArrayBuffer> {
  const inside = (name: string): string[] => name.split(/[/\\]/).filter((part) => !/^\.*$/.test(part));
  const entries = files.map(({ name, text }, index): [string, Uint8Array] => [
    [folder, ...(index === 0 ? [first] : inside(name))].join("/"),
    strToU8(text),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}
