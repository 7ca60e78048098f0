// Tournaments saved in the browser. A class's sources and games would not fit web storage, so they are in IndexedDB.

import { signal } from "@preact/signals";
import type { ArenaGame } from "../generated/ArenaGame";
import type { Form } from "./form";

const FORMAT = 1;

export interface Saved {
  key: string;
  preset: string;
  title: string;
  /** In milliseconds since 1970. */
  saved: number;
  form: Form;
  /** The set-up that its games are of, which the form may have left behind. */
  ran: { form: Form; fingerprint: string; total: number } | null;
}

/** Whether the browser has refused to store something. */
export const isRefused = signal(false);

const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The store failed."));
  });

let database: Promise<IDBDatabase> | undefined;

async function stores(mode: IDBTransactionMode): Promise<[IDBObjectStore, IDBObjectStore]> {
  if (!database) {
    const request = indexedDB.open("planarium:tournaments", FORMAT);
    request.onupgradeneeded = () => ["saved", "games"].map((name) => request.result.createObjectStore(name));
    database = done(request);
  }
  const transaction = (await database).transaction(["saved", "games"], mode, { durability: "relaxed" });
  transaction.onabort = () => (isRefused.value = true);
  return [transaction.objectStore("saved"), transaction.objectStore("games")];
}

async function write(change: (saved: IDBObjectStore, games: IDBObjectStore) => unknown): Promise<void> {
  try {
    change(...(await stores("readwrite")));
  } catch {
    isRefused.value = true;
  }
}

const gamesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Infinity]);

export const save = (record: Saved): Promise<void> => write((saved) => saved.put(record, record.key));

export const saveGames = (key: string, played: ArenaGame[]): Promise<void> =>
  write((_, games) => played.map((game) => games.put(game, [key, game.index])));

export const discard = (key: string): Promise<void> =>
  write((saved, games) => [saved.delete(key), games.delete(gamesOf(key))]);

export async function load(key: string): Promise<[Saved, ArenaGame[]] | null> {
  try {
    const [saved, games] = await stores("readonly");
    const [record, played] = await Promise.all([
      done(saved.get(key) as IDBRequest<Saved | undefined>),
      done(games.getAll(gamesOf(key)) as IDBRequest<ArenaGame[]>),
    ]);
    return record ? [record, played] : null;
  } catch {
    return null;
  }
}

/** Newest first, each with the number of its games that have been played. */
export async function list(): Promise<[Saved, number][]> {
  try {
    const [saved, games] = await stores("readonly");
    const all = await done(saved.getAll() as IDBRequest<Saved[]>);
    all.sort((one, other) => other.saved - one.saved);
    return await Promise.all(all.map(async (it) => [it, await done(games.count(gamesOf(it.key)))]));
  } catch {
    return [];
  }
}
