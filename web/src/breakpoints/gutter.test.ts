import { type ChangeSpec, EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { followLine } from "./gutter";

const TEXT = "(define\n  (:action a)\n  (:action b))";
const [START, END] = [TEXT.indexOf("  (:action a"), TEXT.indexOf("\n  (:action b")];

function secondLineAfter(changes: ChangeSpec): number | null {
  const edit = EditorState.create({ doc: TEXT }).update({ changes });
  return followLine(2, edit.startState.doc, edit.changes, edit.newDoc);
}

test("a line goes with its text", () => {
  expect(secondLineAfter({ from: 0, insert: "\n\n" })).toBe(4);
  expect(secondLineAfter({ from: START + 2, insert: "\n  " })).toBe(3);
  expect(secondLineAfter({ from: END, insert: "\n" })).toBe(2);
  expect(secondLineAfter({ from: START + 2, to: START + 5, insert: "x" })).toBe(2);
  expect(secondLineAfter({ from: 0, to: START })).toBe(1);
});

test("a line that is deleted is gone, and one that is pasted over is found again", () => {
  expect(secondLineAfter({ from: START, to: END + 1 })).toBeNull();
  expect(
    secondLineAfter({ from: 0, to: TEXT.length, insert: "(define\n(:action b)\n\n(:action a)\n)" }),
  ).toBe(4);
});
