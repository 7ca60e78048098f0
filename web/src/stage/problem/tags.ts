import type { PictureTag } from "../../generated/PictureTag";

export type Sign = "" | "+ " | "− ";

/** Those of both scenes. What the action adds or deletes is signed, and comes first. */
export function compared<T>(now: T[], next: T[], key: (each: T) => string): [T, Sign][] {
  const [old, kept] = [new Set(now.map(key)), new Set(next.map(key))];
  return [
    ...next.filter((each) => !old.has(key(each))).map((each): [T, Sign] => [each, "+ "]),
    ...now.filter((each) => !kept.has(key(each))).map((each): [T, Sign] => [each, "− "]),
    ...now.filter((each) => kept.has(key(each))).map((each): [T, Sign] => [each, ""]),
  ];
}

export const said = ({ text, value }: PictureTag): string => (value === null ? text : `${text} ${value}`);

const sorted = new WeakMap<PictureTag[], Map<number | null, PictureTag[]>>();

export function about(tags: PictureTag[], thing: number | null): PictureTag[] {
  let byThing = sorted.get(tags);
  if (!byThing) {
    sorted.set(tags, (byThing = new Map<number | null, PictureTag[]>()));
    for (const tag of tags) byThing.set(tag.thing, [...(byThing.get(tag.thing) ?? []), tag]);
  }
  return byThing.get(thing) ?? [];
}

/** In words, as an action changes them. A number shows both its values. */
export function changing(now: PictureTag[], next: PictureTag[]): [string, Sign][] {
  return compared(now, next, ({ text }) => text).map(([tag, sign]) => {
    const value = next.find(({ text }) => text === tag.text)?.value ?? tag.value;
    return value === tag.value ? [sign + said(tag), sign] : [`${said(tag)} → ${value}`, "+ "];
  });
}
