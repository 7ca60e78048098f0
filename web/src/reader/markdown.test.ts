import { expect, test } from "vitest";
import { render } from "./markdown";

const fenced = (kind, text) => render("```" + `${kind}\n${text}\n` + "```").html;

test("nothing in a lesson becomes a script or an attribute", () => {
  const attack = `"><img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](figure:"onclick="x) <script>`;
  const pages = ["figure", "predict", "exercise", "js"].map((kind) =>
    fenced(kind, `${attack}\n- [x] ${attack}\n---\n${attack}`),
  );
  for (const html of [...pages, render(`# ${attack}\n\n| ${attack} |\n| - |`).html])
    expect(html).not.toMatch(/<(img|script)|href="javascript|"onclick/);
});

test("a figure keeps only the fields of a link to another site", () => {
  expect(fenced("figure", "https://elsewhere.example/#example=robot&tick=2\nA *robot*")).toMatch(
    /data-fields="example=robot&amp;tick=2".*<em>robot/s,
  );
});

test("headings get GitHub's anchors, and links are resolved", () => {
  const { title, html } = render("# The `solve` command, again\n## A\n## A\n[b](b.md) [c](figure:tick=3)", {
    resolve: (address) => `/${address}`,
  });
  expect(title).toBe("The solve command, again");
  expect(html).toMatch(/id="the-solve-command-again".*id="a".*id="a-1".*href="\/b.md".*data-cue="tick=3"/s);
});
