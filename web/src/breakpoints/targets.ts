import { signal } from "@preact/signals";
import type { Breakpoint } from "../generated/Breakpoint";
import type { BreakpointList } from "./list";

/** The workbench's, for the parts that show facts and phases and know no session. */
export const shownList = signal<BreakpointList | null>(null);

/** Makes an element switch a breakpoint when it is clicked. By keyboard, the list sets the same. */
export function target(breakpoint: Breakpoint): { "data-breakpoint"?: boolean; onClick?: () => void } {
  const list = shownList.value;
  if (!list) return {};
  return { "data-breakpoint": list.find(breakpoint)?.isOn ?? false, onClick: () => list.toggle(breakpoint) };
}
