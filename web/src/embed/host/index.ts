// A frame's side of the page that embeds it: its messages, its clicker, and coming back to the same step.

import type { Player } from "../../timeline/player";
import { hearKey } from "./clicker";
import { type Fields, fragmentToLoad, obey } from "./commands";
import { keepPlace, note, resume } from "./memory";
import { VERSION } from "./protocol";
import { reportChanges, reportError } from "./reports";
import { hearClick } from "./sandbox";
import { isFramed } from "./sight";
import "./print.css";

/** The embed on show. The whole page may hold saved work, so it is never given to the host. */
let embed: Player | null = null;
/** Commands wait here while a page is opening. */
let waiting: Fields[] | null = [];
let leave = (): void => undefined;

/** To be called with each page that is shown: its player, or why it has none. */
export function host(player: Player | undefined, failure: unknown): void {
  if (!isFramed) return;
  leave();
  waiting ??= [];
  const stops: (() => void)[] = [];
  let isOpen = true;
  leave = () => {
    [isOpen, embed] = [false, null];
    for (const stop of stops) stop();
  };
  const begin = (): void => {
    const queued = waiting ?? [];
    waiting = null;
    for (const message of queued) hear(message);
  };
  if (!player?.layout.opened.panes) {
    if (failure) reportError(failure);
    begin();
    return;
  }
  const opened = player.session.scenario.peek();
  void player.session.questions
    .settled()
    .then(() => (isOpen ? resume(player) : undefined))
    .catch(() => note(null))
    .then(() => {
      if (!isOpen) return;
      embed = player;
      stops.push(reportChanges(player), keepPlace(player, opened));
      begin();
    });
}

function hear(message: Fields): void {
  try {
    if (message.planarium !== VERSION) throw new Error(`This frame speaks version ${VERSION}.`);
    if (message.command === "load") load(fragmentToLoad(message));
    else if (waiting) waiting.push(message);
    else obey(message, embed);
  } catch (error) {
    reportError(error);
  }
}

/** The host's Back button is not to go through a frame's scenarios. */
function load(fragment: string): void {
  history.replaceState(null, "", `#${fragment}`);
  leave();
  note(null);
  waiting = [];
  dispatchEvent(new Event("hashchange"));
}

if (isFramed) {
  addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
    // Hosts send their frames all sorts of things. Only what is addressed to us is answered.
    if (source === parent && typeof data === "object" && data !== null && "planarium" in data) hear(data);
  });
  addEventListener("keydown", (event) => hearKey(event, embed), { capture: true });
  addEventListener("click", hearClick);
}
