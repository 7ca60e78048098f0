// How a scenario is shown, as fields of its address. `docs/stops.md` lists them. They are public for good.

export const PANES = ["sources", "stage", "inspector"] as const;
export type Pane = (typeof PANES)[number];
export const PANE_NAMES = { sources: "Sources", stage: "Stage", inspector: "Inspector" } as const;

const TABS = [
  "watch",
  "edit",
  "profile",
  "student",
  "plan",
  "attendance",
  "by-hand",
  "must-never",
  "plans",
  "story",
  "plots",
] as const;
export type InspectorTab = (typeof TABS)[number];

/** How many minds the compare view takes. */
export const [FEWEST_COMPARED, MOST_COMPARED] = [2, 3];

export interface View {
  /** Those of an embed. Null is the whole page. */
  panes: Pane[] | null;
  /** Whether an embed has the timeline and its buttons. */
  timeline: boolean;
  /** The open file. Null follows the lit lines. */
  file: string | null;
  tab: InspectorTab | null;
  /** Whether the debugger is enlarged. */
  large: boolean;
  /** Null leaves it to the reader. */
  theme: "light" | "dark" | null;
  /** Null plays unless the address names a tick, or an embed opens at a stop. */
  autoplay: boolean | null;
  loop: boolean;
  /** Whether an embed's sources can be edited. */
  editable: boolean;
  /** From 0, though an address counts from 1, as the page does. */
  stop: number | null;
  /** The minds that play side by side, in place of the panes. Empty for none. */
  compared: string[];
}

export const DEFAULT_VIEW: View = {
  panes: null,
  timeline: true,
  file: null,
  tab: null,
  large: false,
  theme: null,
  autoplay: null,
  loop: false,
  editable: false,
  stop: null,
  compared: [],
};

/** From a fragment, with or without its `#`. Whatever is unknown or bad falls back to the default. */
export function readView(fragment: string): View {
  // As elsewhere in a link, escaped separators and punctuation after the end are forgiven.
  const mended = fragment.replace(/&amp;/g, "&").replace(/[.,;:!?)\]>'"\s]+$/, "");
  const fields = new URLSearchParams(mended.replace(/^#/, ""));
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | null =>
    values.find((value) => value === fields.get(name)) ?? null;
  const flag = (name: string): boolean | null => (oneOf(name, ["0", "1"]) ? fields.get(name) === "1" : null);
  const panes = PANES.filter((pane) => fields.get("view")?.split(",").includes(pane));
  const [file, stop] = [fields.get("file") ?? "", fields.get("stop") ?? ""];
  const minds = [...new Set(fields.get("compare")?.split(","))].filter((name) => name !== "");
  return {
    panes: panes.length > 0 ? panes : null,
    timeline: flag("timeline") ?? true,
    file: file === "" ? null : file,
    tab: oneOf("tab", TABS),
    large: flag("large") ?? false,
    theme: oneOf("theme", ["light", "dark"]),
    autoplay: flag("play"),
    loop: flag("loop") ?? false,
    editable: flag("edit") ?? false,
    stop: /^[1-9]\d{0,3}$/.test(stop) ? Number(stop) - 1 : null,
    compared: minds.length < FEWEST_COMPARED ? [] : minds.slice(0, MOST_COMPARED),
  };
}

/** The fields that differ from the default, each after an `&`, to be appended to a link's fragment. */
export function writeView(wanted: Partial<View>): string {
  const view = { ...DEFAULT_VIEW, ...wanted };
  const panes = PANES.filter((pane) => view.panes?.includes(pane));
  const isEmbed = panes.length > 0;
  const fields = {
    view: isEmbed ? panes.join(",") : null,
    timeline: isEmbed && !view.timeline ? 0 : null,
    file: view.file === null ? null : escape(view.file),
    tab: view.tab,
    large: view.large ? 1 : null,
    theme: view.theme,
    play: view.autoplay === null ? null : Number(view.autoplay),
    loop: view.loop ? 1 : null,
    edit: isEmbed && view.editable ? 1 : null,
    stop: view.stop === null ? null : view.stop + 1,
    // A mind is found by its letters and digits, so a comma of its own can go.
    compare: view.compared.map((name) => escape(name.replaceAll(",", ""))).join(",") || null,
  };
  return Object.entries(fields)
    .map(([name, value]) => (value === null ? "" : `&${name}=${value}`))
    .join("");
}

/** An embed's fragment, for the whole page. */
export const withoutFrame = (hash: string): string =>
  hash
    .slice(1)
    .split("&")
    .filter((field) => !/^(view|kit|timeline|theme|loop|edit)=/.test(field))
    .join("&");

/** Whether nothing shows but the stage, for which a kit of the engines is enough. */
export const isStageOnly = ({ panes }: Pick<View, "panes">): boolean => panes?.join() === "stage";

/** Brackets and quotes too, which would be taken for the text around the link. */
const escape = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
