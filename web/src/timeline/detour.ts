import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import { editOf, newestFiles } from "./hot-edits";

/** Another scenario that is played in the place of the user's, and never becomes theirs. */
export interface Detour {
  /** The files that the two have in common. An edit of one of these is made in both. */
  shared: string[];
}

/** The user's scenario, with the new texts of those files that it shares. */
export function carryOver(own: Scenario, { shared }: Detour, changed: Source[]): Scenario {
  const newest = newestFiles(own);
  const isNew = ({ name, text }: Source): boolean =>
    shared.includes(name) && newest.some((file) => file.name === name && file.text !== text);
  const carried = new Map(changed.filter(isNew).map((file) => [file.name, file]));
  if (carried.size === 0) return own;
  return {
    ...own,
    files: own.files.map((file) => carried.get(file.name) ?? file),
    inputs: own.inputs.filter((input) => !carried.has(editOf(input)?.name ?? "")),
  };
}
