import type { Source } from "../../generated/Source";
import { engines } from "../../workers/engines";
import { Refusal } from "../../workers/refusal";
import { type Notice, noticeOf } from "../notices";

const MIB = 1 << 20;
const MOST_FILES = 200;
const MOST_EACH = 4 * MIB;
const MOST_TOGETHER = 8 * MIB;

const FAULTS = {
  "too large": [
    "is too large",
    `a file may have ${MOST_EACH / MIB} MiB, and all together ${MOST_TOGETHER / MIB} MiB; the command \`planarium\` takes larger ones`,
  ],
  unreadable: ["could not be read", "see that it is still there"],
  damaged: ["is empty, damaged or no zip", "bring its files instead"],
  overfull: ["holds too much", `a zip may unpack to ${MOST_FILES} files and ${MOST_TOGETHER / MIB} MiB`],
} as const;

type Fault = keyof typeof FAULTS;

/** With its folders in its name. A paste has no name. */
export interface Brought {
  name: string;
  blob: Blob;
}

/** What systems and tools leave in folders. */
export const isLitter = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);

export const picked = (files: Iterable<File>): Brought[] =>
  [...files].map((file) => ({ name: file.webkitRelativePath || file.name, blob: file }));

/** The files of a drop, and those in its folders. It must be called before the event is over. */
export async function dropped({ items }: DataTransfer, most = MOST_FILES): Promise<Brought[]> {
  const found: Brought[] = [];
  const entries: FileSystemEntry[] = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) entries.push(entry);
    else if (file) found.push(...picked([file]));
  }
  // The list grows as folders are read. One file too many is enough for a refusal.
  for (const entry of entries) {
    if (found.length > most) break;
    if (isLitter(entry.name)) continue;
    if (entry.isFile) {
      const blob = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      found.push({ name: entry.fullPath.slice(1), blob });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
    for (let batch = await more(); batch.length > 0; batch = await more()) entries.push(...batch);
  }
  return found;
}

/** Unpacks and decodes them. Each that is left out has a notice. */
export async function read(all: Brought[]): Promise<{ sources: Source[]; refusals: Notice[] }> {
  const [sources, refusals]: [Source[], Notice[]] = [[], []];
  const files = all.filter(({ name }) => !isLitter(name));
  if (files.length > MOST_FILES) {
    const message = `\`${files[0]?.name ?? ""}\` and the rest are too many files`;
    return { sources, refusals: [{ message, hint: `up to ${MOST_FILES} open at a time` }] };
  }
  let room = MOST_TOGETHER;
  /** Gives what is wrong with it, if anything. */
  const take = async ({ name, blob }: Brought, mayBeZip: boolean): Promise<Fault | null> => {
    // A scenario file is all of its files together.
    if (blob.size > Math.min(room, /\.json$/i.test(name) ? MOST_TOGETHER : MOST_EACH)) return "too large";
    const buffer = await blob.arrayBuffer().catch(() => null);
    if (!buffer) return "unreadable";
    if (mayBeZip && /\.zip$/i.test(name)) {
      const entries = (await import("./zip")).unzip(new Uint8Array(buffer), MOST_FILES, room);
      if (!Array.isArray(entries)) return entries;
      await takeAll(
        entries.map((entry) => ({ ...entry, name: `${name}/${entry.name}` })),
        false,
      );
      return null;
    }
    try {
      sources.push(await engines.call("decode", name, new Uint8Array(buffer)));
      room -= blob.size;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(noticeOf(error));
    }
    return null;
  };
  const takeAll = async (some: Brought[], mayBeZips: boolean): Promise<void> => {
    // A folder lists its files in no order.
    for (const file of some.toSorted((one, other) =>
      one.name.localeCompare(other.name, "en", { numeric: true }),
    )) {
      const fault = await take(file, mayBeZips);
      if (!fault) continue;
      const [what, hint] = FAULTS[fault];
      refusals.push({ message: `\`${file.name || "pasted text"}\` ${what}`, hint });
    }
  };
  await takeAll(files, true);
  return { sources, refusals };
}
