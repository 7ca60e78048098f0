// What the player is offered and told.

import type { SpyFrame } from "../../../generated/SpyFrame";
import type { SpyOffer } from "../../../generated/SpyOffer";
import type { SpyScenery } from "../../../generated/SpyScenery";
import type { Art } from "../../art";
import { COSTUMES } from "../costumes";
import { REMOVERS, THINGS, TICK, TRAPS } from "../icons";

export interface Button extends SpyOffer {
  label: string;
  key: string;
  art: Art;
}

/** Moves have the arrows, and no buttons. A letter always means the same, and the digits count the things. */
export function buttonsOf({ play, spies, contents }: SpyFrame): Button[] {
  const trap = contents[spies[play?.spy ?? 0]?.room ?? 0]?.trap ?? "bomb";
  let things = 0;
  return (play?.offers ?? []).flatMap((offer) => {
    const { action } = offer;
    const button = (label: string, key: string, art: Art): Button[] => [{ ...offer, label, key, art }];
    if (action === "escape") return button("Escape", "E", TICK);
    if (action === "disarm") return button("Disarm", "R", THINGS[REMOVERS[trap]]);
    if (action === "attack") return button("Attack", "F", THINGS.mallet);
    if ("pick-up" in action)
      return button(`Take ${action["pick-up"]}`, String(++things), THINGS[action["pick-up"]]);
    if ("move" in action) return [];
    const set = action["set-trap"];
    return button(`Set ${set}`, set === "bomb" ? "B" : "U", TRAPS[set]);
  });
}

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Where the player is, and what matters most there. */
export function situation(frame: SpyFrame, { rooms, items, exit }: SpyScenery): string {
  const side = frame.play?.spy === 1 ? 1 : 0;
  const { room, carried, death } = frame.spies[side];
  const [here, trap, rival] = [rooms[room]?.name, frame.contents[room]?.trap, COSTUMES[side ? 0 : 1].name];
  if (frame.outcome === "timed-out") return "Time is up. Get ready for the next round.";
  if (frame.outcome === "both-escaped") return "A dead heat. Get ready for the next round.";
  if (frame.outcome) {
    const hasWon = frame.outcome === (side ? "black-escaped" : "white-escaped");
    return `${hasWon ? `You beat ${rival}!` : `${rival} got out first.`} Get ready for the next round.`;
  }
  if (death) return `${death.trap ? `A ${death.trap}` : rival} got you. You are back in the ${here}.`;
  if (trap) return `The ${here} has a ${trap}: taking anything kills. Disarm it with the ${REMOVERS[trap]}.`;
  const missing = items.filter((item) => !carried.includes(item));
  if (missing.length > 0) return `You are in the ${here}. Fetch the ${listed(missing)}.`;
  return room === exit
    ? "You have everything. Escape!"
    : `You are in the ${here}. Run to the exit, in the ${rooms[exit]?.name}!`;
}
