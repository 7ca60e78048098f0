import type { Link } from "../generated/Link";
import type { Player } from "../timeline/player";

/** Fields of an address. Null takes one away: `{ tick: null }` plays from the start. */
export type Fields = Record<string, string | null>;

/** What each tab of the share dialog is given. The player is paused at the moment that is shared. */
export interface Sharing {
  player: Player;
  title: string;
  /** With a `url`, the address names that hosted file and does not hold the scenario itself. */
  link: Link;
  /** The link is to the students' copy of an exercise, and not to the moment on show. */
  isHandout: boolean;
  /** The part after `#` of a link that always holds the scenario itself. */
  wholeFragment: string;
  /** The public address of this moment and its view, with these fields changed. */
  addressWith: (fields?: Fields) => string;
}

export function withFields(fragment: string, fields: Fields): string {
  // A step means nothing without its tick.
  const changed = fields.tick === undefined ? fields : { step: null, ...fields };
  const kept = fragment.split("&").filter((field) => !Object.hasOwn(changed, field.split("=")[0] ?? ""));
  const added = Object.entries(changed).flatMap(([name, value]) =>
    value === null ? [] : `${name}=${escape(value)}`,
  );
  // The check comes last, so that a cut anywhere is noticed.
  const isCheck = (field: string): boolean => field.startsWith("check=");
  return [...kept.filter((field) => !isCheck(field)), ...added, ...kept.filter(isCheck)].join("&");
}

/** Brackets and quotes too, which would be taken for the text around the link. */
const escape = (text: string): string =>
  encodeURIComponent(text)
    .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
    .replaceAll("%2C", ",");
