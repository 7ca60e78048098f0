import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import type { Source } from "../../generated/Source";
import type { Submission } from "../../generated/Submission";
import { Marking } from "./marking";
import { inline } from "./toml";
import { unpack } from "./unpacking";

const held = vi.hoisted(() => ({ isHanging: true }));

// A worker that dies of one student, and hangs on another until it is stopped.
vi.mock("../../workers/engines", () => {
  class Stopped extends Error {}
  class Engines {
    private end: ((error: Error) => void) | null = null;
    stop = (why: string): void => this.end?.(new Stopped(why));
    call(method: string, first: unknown, second: Submission): Promise<unknown> {
      if (method === "exerciseOutline") return Promise.resolve({ checks: [] });
      if (method === "decode") return Promise.resolve({ text: "" });
      if (method === "sortSubmissions")
        return Promise.resolve((first as Source[]).map((file) => ({ name: file.name, files: [file] })));
      if (second.name === "dies") return Promise.reject(new Stopped("The engines failed."));
      if (second.name === "hangs" && held.isHanging) return new Promise((_, reject) => (this.end = reject));
      return Promise.resolve({ student: second.name, points: 1, reason: null, checks: [] });
    }
  }
  return { Engines, Stopped };
});
vi.mock("../../app/notices", () => ({ noticeOf: String }));

const file = (name: string, bytes = strToU8("text")): { name: string; blob: Blob } => ({
  name,
  blob: new Blob([new Uint8Array(bytes)]),
});

test("a dead worker costs one submission, and a cancelled one is left to mark later", async () => {
  vi.stubGlobal("navigator", { hardwareConcurrency: 2 });
  const marking = new Marking();
  const outcomes = (): unknown[] => marking.marks.value.map((it) => it && (it.reason ?? it.points));
  const files = ["dies", "hangs", "sound"].map((name) => file(name));
  const first = marking.start({ origin: null, files: [], inputs: [] }, files);
  await vi.waitFor(() => expect(outcomes()[2]).toBe(1));
  marking.cancel();
  await first;
  expect(outcomes()).toEqual(["Marking it failed. The engines failed.", null, 1]);
  held.isHanging = false;
  await marking.resume();
  expect(outcomes()).toEqual(["Marking it failed. The engines failed.", 1, 1]);
});

async function laidOut(...files: { name: string; blob: Blob }[]): Promise<string[]> {
  const names = [];
  for await (const each of unpack(files))
    names.push("fault" in each ? `${each.name} ${each.fault}` : each.name);
  return names.filter((name) => !name.endsWith("/"));
}

test("a class is laid out alike from a folder, its zip and its students' zips", async () => {
  const work = { "a.pddl": strToU8("text") };
  const wanted = ["ada/a.pddl", "bo/a.pddl"];
  expect(await laidOut(file("class/ada/a.pddl"), file("class/bo/a.pddl"), file("class/.DS_Store"))).toEqual(
    wanted,
  );
  expect(await laidOut(file("all.zip", zipSync({ class: { ada: work, bo: work } })))).toEqual(wanted);
  expect(await laidOut(file("ada.zip", zipSync(work)), file("bo.zip", zipSync(work)))).toEqual(wanted);
});

test("zips within zips end", async () => {
  const nested = zipSync({ "b.zip": zipSync({ "c.zip": zipSync({ "a.pddl": strToU8("text") }) }) });
  expect(await laidOut(file("a.zip", nested), file("bo.pddl"))).toEqual([
    "a/b/c.zip holds too much",
    "bo.pddl",
  ]);
});

test("an input is written as TOML on one line", () => {
  expect(inline({ at: 4, do: { "a b": [1.5, 'say "no"\n'], gone: null } })).toBe(
    '{ at = 4, do = { "a b" = [1.5, "say \\"no\\"\\n"] } }',
  );
});
