// Files that are brought to a tournament. A class hands in far more of them than a scenario has.

import { type Brought, isLitter } from "../app/files/reading";
import { type Notice, noticeOf, tell } from "../app/notices";
import { counted } from "../app/words";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Source } from "../generated/Source";
import { Refusal } from "../workers/refusal";
import type { Arena } from "./arena";
import { entered, formOf } from "./form";
import { clerk } from "./steward";

export const MOST_FILES = 10_000;
const MIB = 1 << 20;
const MOST_BYTES = 128 * MIB;
/** As for the command. Only results are larger. */
const MOST_OF_A_SOURCE = MIB;
/** A course's site packs the students' zips into one of its own. */
const DEEPEST_ZIP = 2;

const LIMITS = `up to ${counted(MOST_FILES, "file")} and ${MOST_BYTES / MIB} MiB open at a time; the command takes more`;

async function read(brought: Brought[]): Promise<{ sources: Source[]; refusals: Notice[] }> {
  const [sources, refusals]: [Source[], Notice[]] = [[], []];
  const files = brought.filter(({ name }) => !isLitter(name)).map((file) => ({ ...file, zips: 0 }));
  let room = MOST_BYTES;
  // The list grows as zips are unpacked.
  for (const { name, blob, zips } of files) {
    const isZip = /\.zip$/i.test(name) && zips < DEEPEST_ZIP;
    const isWanted = isZip || blob.size <= MOST_OF_A_SOURCE || (await blob.slice(0, 1).text()) === "{";
    if (isWanted && !isZip) room -= blob.size;
    if (files.length > MOST_FILES || room < 0 || (isZip && blob.size > MOST_BYTES))
      return { sources: [], refusals: [{ message: "these files are too many or too large", hint: LIMITS }] };
    const bytes = new Uint8Array(isWanted ? await blob.arrayBuffer() : new ArrayBuffer(0));
    if (!isZip) {
      sources.push(await decoded(name, bytes));
      continue;
    }
    const inside = (await import("../app/files/zip")).unzip(bytes, MOST_FILES, room);
    if (inside === "overfull") refusals.push({ message: `\`${name}\` holds too much`, hint: LIMITS });
    else if (inside === "damaged")
      refusals.push({ message: `\`${name}\` is empty, damaged or no zip`, hint: "bring its files instead" });
    else
      files.push(...inside.map((it) => ({ ...it, name: `${name.slice(0, -4)}/${it.name}`, zips: zips + 1 })));
  }
  // A folder lists its files in no order, and the command takes them by name.
  return { sources: sources.sort((one, other) => (one.name < other.name ? -1 : 1)), refusals };
}

/** What is no text counts as empty, so that a report in PDF does no harm, and its owner is still heard of. */
const decoded = (name: string, bytes: Uint8Array): Promise<Source> =>
  clerk.engines.call("decode", name, bytes).catch((error: unknown) => {
    if (error instanceof Refusal) return { name, text: "" };
    throw error;
  });

const located = ({ message, hint, location }: Diagnostic): Notice => ({
  message: location ? `\`${location.file}:${location.line}\`: ${message}` : message,
  hint,
});

/** Minds join the set-up. A tournament's file, its results and its shards open. */
export async function bringTo(arena: Arena, files: Brought[] | Promise<Brought[]>): Promise<void> {
  tell([{ message: "reading the files", hint: "a class takes a moment", isNews: true }]);
  try {
    const { sources, refusals } = await read(await files);
    const open = arena.run.value?.design ?? arena.design.value;
    const { design, games, entries, ...rest } = await clerk.engines.call("deliver", sources, open);
    const told = [...refusals, ...rest.refusals.map(located)];
    if (design)
      await arena.open(
        formOf(
          design,
          arena.presets.map((it) => it.design),
        ),
        games,
      );
    if (entries.length > 0) {
      const before = arena.form.value.contestants.length;
      arena.change(entered(arena.form.value, entries));
      arena.tab.value = "set-up";
      const replaced = before + entries.length - arena.form.value.contestants.length;
      const hint =
        replaced > 0 ? `${replaced} took the place of a namesake` : "each is checked before the first game";
      told.unshift({ message: `${counted(entries.length, "entry", "entries")} came in`, hint, isNews: true });
    }
    if (!design && told.length === 0)
      told.push({
        message: "there was nothing to enter",
        hint: "bring minds, a tournament's file or its results",
      });
    tell(told);
  } catch (error) {
    tell([noticeOf(error)]);
  }
}
