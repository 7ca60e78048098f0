import { expect, test } from "vitest";
import { DEFAULT_VIEW, isStageOnly, readView, type View, writeView } from "./view";

test("the default view has no fields", () => {
  expect(writeView(DEFAULT_VIEW)).toBe("");
  expect(readView("#example=city&tick=3")).toEqual(DEFAULT_VIEW);
});

test("every field is read as it was written", () => {
  const view: View = {
    panes: ["sources", "inspector"],
    timeline: false,
    file: "cats & dogs (2)",
    tab: "profile",
    large: true,
    theme: "dark",
    autoplay: false,
    loop: true,
    editable: true,
    stop: 2,
    compared: ["SF-HRP", "Tuned HTN"],
  };
  expect(writeView(view)).toBe(
    "&view=sources,inspector&timeline=0&file=cats%20%26%20dogs%20%282%29&tab=profile&large=1&theme=dark&play=0&loop=1&edit=1&stop=3&compare=SF-HRP,Tuned%20HTN",
  );
  expect(readView(`#example=city${writeView(view)}`)).toEqual(view);
  expect(readView(writeView({ file: view.file })).file).toBe(view.file);
});

test("bad values fall back, and unknown panes are left out", () => {
  expect(readView("#view=map&timeline=no&file=&tab=x&large=2&theme=red&play=&stop=0")).toEqual(DEFAULT_VIEW);
  expect(readView("#view=map,stage,stage").panes).toEqual(["stage"]);
});

test("two or three different minds are compared", () => {
  const compared = ["A", "A,A,", "A,B,A", "A,B,C,D"].map((minds) => readView(`#compare=${minds}`).compared);
  expect(compared).toEqual([[], [], ["A", "B"], ["A", "B", "C"]]);
});

test("escaped separators and trailing punctuation are forgiven", () => {
  expect(readView("#example=city&amp;view=stage%2Csources&amp;stop=2).")).toMatchObject({
    panes: ["sources", "stage"],
    stop: 1,
  });
});

test("only the stage by itself can do with a kit", () => {
  const views = ["#view=stage", "#view=stage,sources", "#example=city"].map(readView);
  expect(views.map(isStageOnly)).toEqual([true, false, false]);
});
