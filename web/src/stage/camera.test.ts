import { expect, test } from "vitest";
import { fitted, frame, move, MOST_ZOOM } from "./camera";

const [stage, canvas] = [
  { width: 1000, height: 800 },
  { width: 500, height: 600 },
];

test("at first the whole stage fits, centred", () => {
  expect(frame(fitted, stage, canvas)).toEqual({
    visible: { x: 0, y: -200, width: 1000, height: 1200 },
    scale: 0.5,
  });
});

test("zooming keeps what is under the pointer there", () => {
  const at = { x: 400, y: 250 };
  const { visible, scale } = frame(move(fitted, stage, canvas, at, at, 4), stage, canvas);
  expect([visible.x + at.x / scale, visible.y + at.y / scale]).toEqual([800, 300]);
});

test("neither zooming nor panning loses the stage", () => {
  const far = move(fitted, stage, canvas, { x: 0, y: 0 }, { x: 9000, y: 9000 }, 100);
  expect(far.zoom).toBe(MOST_ZOOM);
  const { visible } = frame(far, stage, canvas);
  expect(visible.x).toBeCloseTo(0);
  expect(visible.y).toBeCloseTo(0);
  expect(move(far, stage, canvas, { x: 0, y: 0 }, { x: 0, y: 0 }, 0.01)).toEqual(fitted);
});
