// A test bench for the user's own names.

import type { BlankFrame } from "../../generated/BlankFrame";
import type { BlankInput } from "../../generated/BlankInput";
import { sized } from "../dog/rig";
import type { Box, Control, Painter, Point } from "../painter";
import { palette } from "../palette";
import { paintBench } from "./bench";
import { type BlankScene, type Layout, layoutOf } from "./layout";
import { paintPanel } from "./panel";

const nextPlace = { near: "held", held: "gone", gone: "near" } as const;

const flip = ([name, on]: BlankFrame["switches"][number]): BlankInput => ({ switch: [name, !on] });
const move = ([name, place]: BlankFrame["objects"][number]): BlankInput => ({
  place: [name, nextPlace[place]],
});

/** What lies under a point of the stage, and what a click on it sends. */
function targetAt(point: Point, { visible, frame }: BlankScene, layout: Layout): [Box, BlankInput] | null {
  const [x, y] = [(point.x - visible.x) / layout.unit, (point.y - visible.y) / layout.unit];
  const among = (cells: Box[], inputs: BlankInput[]): [Box, BlankInput] | null => {
    const index = cells.findIndex(
      (cell) => x >= cell.x && x <= cell.x + cell.width && y >= cell.y && y <= cell.y + cell.height,
    );
    const [cell, input] = [cells[index], inputs[index]];
    return cell && input ? [cell, input] : null;
  };
  return (
    among([layout.done, layout.fail], frame.action ? ["finish", "fail"] : []) ??
    among(layout.switches.cells, frame.switches.map(flip)) ??
    among(layout.objects.cells, frame.objects.map(move))
  );
}

export const blankPainter: Painter<null, BlankFrame, BlankInput> = {
  zoomable: false,
  size: () => ({ width: 600, height: 450 }),
  hint: () => "End each action yourself. Keys: Enter is done, F fails, 1 to 9 flip a switch.",
  paint(context, scene) {
    const layout = layoutOf(scene);
    sized(context, { ...scene.visible, size: layout.unit }, () => {
      paintBench(context, scene, layout);
      paintPanel(context, scene, layout);
      const [hovered] = (scene.pointer && targetAt(scene.pointer, scene, layout)) ?? [];
      if (!hovered) return;
      context.beginPath();
      context.roundRect(hovered.x - 2, hovered.y - 2, hovered.width + 4, hovered.height + 4, 12);
      Object.assign(context, { strokeStyle: palette.orange, lineWidth: 3 }).stroke();
    });
  },
  // The robot is the only agent, and so is always the one that is inspected.
  agentAt: () => null,
  controls: ({ action, switches, objects }): Control<BlankInput>[] => [
    { label: "Done", disabled: !action, input: "finish" },
    { label: "Fail", disabled: !action, input: "fail" },
    ...switches.map((entry) => ({ label: entry[0], on: entry[1], input: flip(entry) })),
    ...objects.map((entry) => ({ label: entry.join(": "), input: move(entry) })),
  ],
  tap: (point, scene) => targetAt(point, scene, layoutOf(scene))?.[1] ?? null,
  key(key, { frame: { action, switches } }) {
    const entry = switches[Number(key) - 1];
    if (entry) return flip(entry);
    if (!action) return null;
    return key === "Enter" ? "finish" : key.toLowerCase() === "f" ? "fail" : null;
  },
};
