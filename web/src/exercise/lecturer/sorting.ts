import type { Brought } from "../../app/files/reading";
import type { Source } from "../../generated/Source";
import type { Submission } from "../../generated/Submission";
import { type Engines, Stopped } from "../../workers/engines";
import { Refusal } from "../../workers/refusal";
import { unpack } from "./unpacking";

export interface HandedIn {
  submission: Submission;
  /** The student's files that could not be read. */
  lost: { name: string; reason: string }[];
}

/** Reads a class's files, and sorts them by student. */
export async function sortClass(
  worker: Engines,
  brought: Brought[],
  isWanted: () => boolean,
): Promise<HandedIn[]> {
  const [texts, faults] = [new Map<string, Source>(), new Map<string, string>()];
  const names = new Set<string>();
  for await (const file of unpack(brought)) {
    if (!isWanted()) return [];
    const { name } = file;
    names.add(name);
    if ("fault" in file) faults.set(name, file.fault);
    else if (!name.endsWith("/"))
      try {
        texts.set(name, { name, text: (await worker.call("decode", name, file.bytes)).text });
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof Stopped)) throw error;
        faults.set(name, "is not text");
      }
  }
  // Names are enough for this, and a student with nothing readable still has some.
  const sorted = await worker.call(
    "sortSubmissions",
    [...names].map((name) => ({ name, text: "" })),
  );
  const lostOf = ({ name }: Source): HandedIn["lost"] => {
    const fault = faults.get(name);
    return fault ? [{ name, reason: `The file ${name.slice(name.lastIndexOf("/") + 1)} ${fault}.` }] : [];
  };
  return sorted.map(({ name, files }) => ({
    submission: { name, files: files.flatMap((file) => texts.get(file.name) ?? []) },
    lost: files.flatMap(lostOf),
  }));
}
