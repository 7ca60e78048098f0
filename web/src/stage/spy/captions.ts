// Words in the house: what each spy is about, and what is in the room under the pointer.

import { type Art, type Context, draw, textWidth } from "../art";
import { bubble } from "../labels";
import type { Point } from "../painter";
import { palette } from "../palette";
import { disc } from "../path";
import { clamp, line, oval, shifted } from "../shapes";
import { tally } from "./contents";
import { COSTUMES } from "./costumes";
import { figureHeight } from "./figure";
import { REMOVERS } from "./icons";
import { errandAt } from "./input";
import { inRoom, ROOM, roomAt, shownFrame, SIDES, type Side, type SpyScene } from "./layout";
import type { Pose } from "./pose";

const THOUGHT = [
  disc(-10, -24, 9),
  disc(1, -28, 10),
  disc(12, -23, 8),
  disc(1, -20, 11, 7),
  disc(-4, -7, 3),
].join("");

function paintThought(context: Context, scene: SpyScene, side: Side, at: Point): void {
  const { coat, lettering } = COSTUMES[side];
  const size = Math.max(1, 0.75 / scene.scale);
  const cloud: Art = [[coat, THOUGHT]];
  draw(context, cloud, at, { size, inked: true });
  for (const dot of [-1, 0, 1]) {
    const hop = 2 * Math.sin(scene.time * 5 - dot);
    oval(context, lettering, at.x + (1 + 8 * dot) * size, at.y - (24 + hop) * size, 2.4 * size);
  }
}

function caption(scene: SpyScene, side: Side, pose: Pose): string {
  const { death, deed } = scene.frame.spies[side];
  if (death) return pose.rope === undefined ? "" : "back at the start";
  if (scene.frame.play?.spy === side) return "you";
  return deed.type === "failed" ? "that failed" : (scene.intents[side]?.label ?? "");
}

export function paintCaptions(context: Context, scene: SpyScene, poses: readonly (Pose | null)[]): void {
  if (scene.frame.outcome) return;
  const size = clamp(15.5 * scene.scale, 11, 16);
  const said = SIDES.flatMap((side) => {
    const pose = poses[side];
    if (!pose) return [];
    // In small rooms the bubble sinks onto the hat, to leave the room's name clear.
    const at = shifted(pose.at, 0, clamp(24 - 22 * scene.scale, 0, 6) - figureHeight(scene));
    if (scene.intents[side]?.thinking && !scene.frame.spies[side].death) {
      paintThought(context, scene, side, at);
      return [];
    }
    const text = caption(scene, side, pose);
    return text
      ? [{ side, at, text, width: (textWidth(context, text, size) + size * 1.3) / scene.scale }]
      : [];
  });
  // Bubbles that would collide are stacked.
  const [upper, lower] = said.sort((one, other) => one.at.y - other.at.y);
  if (upper && lower && Math.abs(upper.at.x - lower.at.x) < (upper.width + lower.width) / 2) {
    upper.at.y = Math.min(upper.at.y, lower.at.y - (size * 2) / scene.scale);
  }
  for (const { side, at, text } of said) {
    bubble(context, scene, at, text, { fill: COSTUMES[side].coat, ink: COSTUMES[side].lettering, size });
  }
}

export function paintRoomNote(context: Context, scene: SpyScene): void {
  if (!scene.pointer) return;
  const index = roomAt(scene.scenery, scene.pointer);
  const [room, contents] = [scene.scenery.rooms[index], shownFrame(scene).contents[index]];
  if (!room || !contents) return;
  const errand = scene.frame.play && errandAt(scene.pointer, scene);
  if (errand) line(context, palette.blue, 3 / scene.scale, disc(errand.at.x, errand.at.y, errand.radius));
  const notes = tally(contents.things).map(([thing, count]) => (count > 1 ? `${thing} ×${count}` : thing));
  if (contents.trap) notes.push(`${contents.trap} (needs ${REMOVERS[contents.trap]})`);
  if (index === scene.scenery.exit) notes.push("the exit");
  const text = `${room.name}: ${notes.join(", ") || "empty"}`;
  const size = Math.min(14, (14 * (scene.visible.width * scene.scale - 30)) / textWidth(context, text, 14));
  bubble(context, scene, inRoom(scene.scenery, index, ROOM.width / 2, 6), text, {
    fill: palette.yellow,
    size,
  });
}
