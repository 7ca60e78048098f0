import { isStageOnly, type Pane, PANES, type View } from "../app/view";
import { exampleKits } from "../generated/example-kits";
import type { Stop } from "../generated/Stop";
import type { Player } from "../timeline/player";
import type { Fields, Sharing } from "./sharing";
import type { HOSTS } from "./snippet";

export type Start = "stop" | "moment" | "beginning";

/** What the Embed tab asks. */
export interface Choices extends Pick<View, "timeline" | "theme" | "loop" | "editable"> {
  host: keyof typeof HOSTS;
  panes: Pane[];
  start: Start;
  autoplay: boolean;
  hasPoster: boolean;
  /** Null takes the host's. */
  size: readonly [width: number, height: number] | null;
}

export function firstChoices({ tour, session, inside }: Player, isHandout: boolean): Choices {
  const [stops, isInside] = [tour.stops.peek(), inside.peek() !== null];
  const hasMoment = !isHandout && (isInside || session.target.peek() > 0);
  const start = stops.length > 0 ? "stop" : hasMoment ? "moment" : "beginning";
  const needed = ["stage", ...stops.flatMap(panesFor), start === "moment" && isInside && "inspector"];
  return {
    host: "html",
    panes: PANES.filter((pane) => needed.includes(pane)),
    timeline: true,
    theme: null,
    start,
    autoplay: start === "beginning",
    loop: false,
    editable: false,
    hasPoster: false,
    size: null,
  };
}

/** Those without which its caption would speak of something unseen. */
function panesFor({ panes, lines, step, tab, plan, rule }: Stop): Pane[] {
  if (panes.length > 0) return panes;
  const needs = { sources: lines, stage: null, inspector: step ?? tab ?? plan ?? rule };
  return PANES.filter((pane) => needs[pane] !== null);
}

/** Such stops may need any engine. */
function changesMinds(stops: Stop[]): boolean {
  const seatings = new Set(stops.map(({ minds }) => JSON.stringify(minds)));
  return seatings.size > 1 || stops.some(({ compare }) => compare.length > 0);
}

/** Only what differs from an embed's defaults, which keeps the address short. */
export function fieldsOf(choices: Choices, { player, link }: Sharing): Fields {
  const { panes, start, autoplay } = choices;
  const { session } = player;
  const flag = (isOn: boolean, usual: boolean): string | null => (isOn === usual ? null : isOn ? "1" : "0");
  // Without a tick, a scenario with stops opens at the first.
  const tick = start === "beginning" && player.tour.count.peek() > 0 ? "0" : null;
  // The address of an example says which kit it needs, unless it has been given another mind.
  const { origin } = link.scenario;
  const kit = changesMinds(player.tour.stops.peek()) ? "all" : (session.view.peek()?.outline.kit ?? null);
  const implied = origin !== null && link.url === undefined ? (exampleKits[origin.id] ?? null) : null;
  return {
    ...(start !== "moment" && { tick, stop: null, large: null }),
    // Told to play, an embed would otherwise pass its stops by.
    ...(start === "stop" && autoplay && { stop: "1" }),
    ...(!panes.includes("sources") && { file: null }),
    ...(!panes.includes("inspector") && { tab: null, large: null }),
    view: panes.join(","),
    kit: isStageOnly({ panes }) && kit !== implied ? (kit ?? "all") : null,
    timeline: flag(choices.timeline, true),
    theme: choices.theme,
    play: flag(autoplay, start === "beginning" && tick === null),
    loop: flag(choices.loop, false),
    edit: flag(choices.editable && panes.includes("sources"), false),
  };
}
