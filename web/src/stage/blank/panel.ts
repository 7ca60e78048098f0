// The switches, with their lamps, and the objects.

import { sized } from "../dog/rig";
import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, easeInOut, lerp, line, oval } from "../shapes";
import type { BlankScene, Layout, Section } from "./layout";
import { paintParcel } from "./robot";
import { fill, write } from "./text";

type Context = CanvasRenderingContext2D;

export function paintPanel(context: Context, scene: BlankScene, { panel, switches, objects }: Layout): void {
  const { previous, frame } = scene;
  const metal = mix(palette.ink, palette.slate, scene.theme === "dark" ? 0 : 0.25);
  fill(context, metal, panel);
  // A grille fills the foot of a panel with room to spare.
  const [foot, last] = [panel.y + panel.height, objects.cells.at(-1) ?? switches.cells.at(-1) ?? switches];
  for (let y = foot - 22; y > Math.max(last.y + 100, foot - 80); y -= 14) {
    line(context, palette.night, 6, `M${panel.x + 60} ${y}h${panel.width - 120}`);
  }
  /** `paint` draws about the middle of a cell's left edge. */
  const section = <T>(
    { title, x, y, cells, rest }: Section,
    entries: [string, T][],
    paint: (entry: [string, T], cell: Box, index: number) => void,
  ): void => {
    write(context, palette.mist, 13, title, x + 2, y + 12);
    cells.forEach((cell, index) => {
      const entry = entries[index];
      fill(context, mix(metal, palette.slate, 0.45), cell, 9);
      if (entry)
        sized(context, { x: cell.x, y: cell.y + cell.height / 2, size: 1 }, () => paint(entry, cell, index));
    });
    const more = `and ${entries.length - cells.length} more`;
    if (rest) write(context, palette.mist, 15, more, rest.x + 10, rest.y + rest.height / 2);
  };
  section(switches, frame.switches, ([name, on], { width, height }, index) => {
    const lit = lerp(Number(previous.switches[index]?.[1] ?? on), Number(on), easeInOut(scene.blend));
    box(context, mix(palette.night, palette.teal, lit), 8, -11, 40, 22, 11);
    oval(context, mix(palette.stone, palette.white, lit), 19 + 18 * lit, 0, 9);
    // The key that flips it.
    if (index < 9) write(context, palette.ink, 12, `${index + 1}`, 19 + 18 * lit, 0, 99, "center");
    sized(context, { x: width - 23, y: 0, size: Math.min(1, height / 38) }, () => {
      if (on)
        line(
          context,
          palette.yellow,
          2,
          "M0 -12v-4M0 12v4M12 0h4M-12 0h-4M9 9l2 2M-9 9l-2 2M9 -9l2 -2M-9 -9l-2 -2",
        );
      oval(context, mix(palette.night, palette.yellow, lit), 0, 0, 8.5);
      oval(context, on ? palette.white : palette.slate, -2.5, -2.5, 2.5);
    });
    write(context, on ? palette.white : palette.mist, 17, name, 56, 0, width - 99);
  });
  section(objects, frame.objects, ([name, place], { width }, index) => {
    const colour = { held: palette.yellow, near: palette.mist, gone: palette.night }[place];
    sized(context, { x: 24, y: 11, size: 0.8 }, () => {
      if (place !== "gone") paintParcel(context, index);
      else {
        context.setLineDash([3, 6]);
        line(context, palette.stone, 2.5, "M-14 -1v-25h28v25z");
      }
    });
    write(context, palette.white, 17, name, 46, 0, width - 104);
    box(context, colour, width - 54, -11, 47, 22, 11);
    write(context, place === "gone" ? palette.mist : palette.ink, 13, place, width - 30.5, 0, 99, "center");
  });
}
