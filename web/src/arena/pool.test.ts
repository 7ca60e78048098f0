import { expect, test } from "vitest";
import { type Hand, playAll } from "./pool";

const ALL = Array.from({ length: 12 }, (_, index) => index);

/** Plays 12 games, of which each is its own result. `fails` is asked on every try. */
async function outcome(workers: number, fails: (index: number, tries: number) => boolean, most = Infinity) {
  const [played, failed, tries, life] = [[] as number[], [] as number[], new Map(), new AbortController()];
  const stopped = new Set<number>();
  const hands = Array.from({ length: workers }, (_, own): Hand<number> => ({
    async play(index) {
      tries.set(index, (tries.get(index) ?? 0) + 1);
      if (fails(index, tries.get(index))) throw new Error("The worker died.");
      return index;
    },
    stop: () => void stopped.add(own),
  }));
  await playAll(ALL, hands, life.signal, {
    onPlayed: (index) => played.push(index) === most && life.abort(),
    onFailed: (index) => failed.push(index),
  });
  expect(stopped.size).toBe(workers);
  return { played: played.sort((a, b) => a - b), failed, tried: tries.size };
}

test("any number of workers plays each game once", async () => {
  for (const workers of [1, 3, 20]) expect((await outcome(workers, () => false)).played).toEqual(ALL);
});

test("a worker that dies costs a retry", async () => {
  expect(await outcome(2, (_, tries) => tries < 3)).toMatchObject({ played: ALL, failed: [] });
});

test("a game that always fails is given up, and the others are played", async () => {
  const { played, failed } = await outcome(2, (index) => index === 5);
  expect([played, failed]).toEqual([ALL.filter((index) => index !== 5), [5]]);
});

test("when nothing works, it stops early", async () => {
  expect(await outcome(1, () => true)).toMatchObject({ played: [], tried: 4 });
});

test("nothing is reported after a cancel", async () => {
  expect((await outcome(3, () => false, 4)).played).toHaveLength(4);
});
