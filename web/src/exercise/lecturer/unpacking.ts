// Lays out what a class handed in as one folder. A file that cannot be had spoils no other.

import { unzipSync } from "fflate";
import { type Brought, isLitter } from "../../app/files/reading";

const MIB = 1 << 20;
export const MOST_FILES = 5000;
const MOST_EACH = 2 * MIB;
/** Of a student's own zip. */
const INNER = { packed: 64 * MIB, files: 200, bytes: 16 * MIB, depth: 2 };

interface Entry {
  name: string;
  size: number;
  read: () => Promise<Uint8Array>;
}

/** `fault` ends a sentence about the file. A folder's name ends in `/`, so that an empty one has its student. */
export type Unpacked = { name: string } & ({ bytes: Uint8Array } | { fault: string });

const isZip = ({ name }: Entry): boolean => /\.zip$/i.test(name);

/** One file at a time, so that a class's videos and reports are never in memory together. */
export async function* unpack(brought: Brought[]): AsyncGenerator<Unpacked, void, void> {
  const entryOf = ({ name, blob }: Brought): Entry => ({
    name,
    size: blob.size,
    read: async () => new Uint8Array(await blob.arrayBuffer()),
  });
  let entries = unwrapped(brought.map(entryOf).filter(({ name }) => !isLitter(name)));
  const [first] = entries;
  // A zip that comes alone is the class's.
  if (first && entries.length === 1 && isZip(first)) {
    const listed = await first
      .read()
      .then(list)
      .catch(() => null);
    if (!listed) throw new Error(`\`${first.name}\` is damaged, or is no zip`);
    entries = unwrapped(listed);
  }
  if (entries.length > MOST_FILES) throw new Error(`a class may have ${MOST_FILES} files, and this has more`);
  for (const entry of entries) yield* expand(entry, 0);
}

async function* expand(entry: Entry, depth: number): AsyncGenerator<Unpacked, void, void> {
  const { name, size } = entry;
  const most = isZip(entry) ? INNER.packed : MOST_EACH;
  if (size > most) return yield { name, fault: `is too large: the most is ${most / MIB} MiB` };
  let inner: Entry[];
  try {
    const bytes = name.endsWith("/") ? new Uint8Array() : await entry.read();
    if (!isZip(entry)) return yield { name, bytes };
    inner = list(bytes);
  } catch {
    return yield { name, fault: "is damaged, or could not be read" };
  }
  // One that is too large is refused by itself, and never unpacked.
  const total = inner.reduce((sum, each) => sum + (each.size > MOST_EACH && !isZip(each) ? 0 : each.size), 0);
  if (depth >= INNER.depth || inner.length > INNER.files || total > INNER.bytes)
    return yield { name, fault: "holds too much" };
  const folder = `${name.slice(0, -".zip".length)}/`;
  yield { name: folder, bytes: new Uint8Array() };
  for (const each of inner) yield* expand({ ...each, name: folder + each.name }, depth + 1);
}

/** fflate unpacks an entry into the room that it claims, so a false size takes no more. */
function list(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  unzipSync(zip, {
    filter: ({ name, size, originalSize }) => {
      const unpackOne = (): Uint8Array =>
        unzipSync(zip, { filter: (each) => each.name === name })[name] ?? new Uint8Array();
      const read = (): Promise<Uint8Array> => Promise.resolve().then(unpackOne);
      entries.push({ name: name.replaceAll("\\", "/"), size: Math.max(size, originalSize), read });
      return false;
    },
  });
  return entries.filter(({ name }) => !isLitter(name));
}

/** Without the folder that holds them all, unless that is the one student's of a Moodle download. */
function unwrapped(entries: Entry[]): Entry[] {
  const top = `${entries[0]?.name.split("/")[0] ?? ""}/`;
  if (top.includes("_assignsubmission") || !entries.every(({ name }) => name.startsWith(top))) return entries;
  return entries
    .map((entry) => ({ ...entry, name: entry.name.slice(top.length) }))
    .filter(({ name }) => name);
}
