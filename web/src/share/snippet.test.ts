import { expect, test } from "vitest";
import { HOSTS } from "./snippet";

const embedding = {
  address: "https://example.org/ai/#example=city&view=stage",
  title: "City",
  width: 640,
  height: 400,
  poster: null,
};

const unescape = (html) =>
  html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).replaceAll("&amp;", "&");

test.each(Object.keys(HOSTS))("a title stays text in the snippet for %s", (host) => {
  const title = 'a"b\n\n```\n---\n</script><img src=x> {{ 1 }} {{< include x >}} $x$ \\(y\\) [[z]] &lt;';
  const [plain, odd] = [embedding, { ...embedding, title }].map(HOSTS[host].snippet);
  const written = /title="([^"]*)"/.exec(odd)[1];
  expect(unescape(written)).toBe(title);
  expect(written).not.toMatch(/[<>`{}$\\[\n]/);
  expect(odd.replaceAll(written, "City")).toBe(plain);
});

test("the script is beside the site, or beside the single file", () => {
  expect(HOSTS.html.snippet(embedding)).toContain('<script src="https://example.org/ai/planarium.js"');
  const address = "file:///talk/planarium.html#example=city&view=stage";
  expect(HOSTS.reveal.snippet({ ...embedding, address })).toContain('src="file:///talk/planarium.js"');
});

test("Quarto is told to leave both addresses outside a self-contained file", () => {
  const snippet = HOSTS.quarto.snippet(embedding);
  expect(snippet).toMatch(/^```\{=html\}\n[^`]*\n```$/);
  expect(snippet.match(/<[^>]* src=[^>]* data-external="1"/g)).toHaveLength(2);
});

test("Slidev and course systems get no script tag", () => {
  expect(HOSTS.slidev.snippet(embedding)).not.toContain("<script");
  expect(HOSTS.course.snippet(embedding)).not.toMatch(/script|planarium-scenario/);
});
