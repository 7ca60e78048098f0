import { expect, test } from "vitest";
import { hostsThatCut } from "./length";
import { pageFrom, reachOf } from "./public-address";
import { qrCode } from "./qr";
import { withFields } from "./sharing";

const MADE = "v=1&example=city&tick=9&step=2&check=0123";

test("fields go before the check, and a step goes with its tick", () => {
  expect(withFields(MADE, { view: "stage,inspector", file: "a (1)&b" })).toBe(
    "v=1&example=city&tick=9&step=2&view=stage,inspector&file=a%20%281%29%26b&check=0123",
  );
  expect(withFields(MADE, { tick: null })).toBe("v=1&example=city&check=0123");
  expect(withFields(MADE, { tick: "4" })).toBe("v=1&example=city&tick=4&check=0123");
});

test("each host that would cut a link is named", () => {
  const link = (fragment: number): string => `https://example.org/#${"x".repeat(fragment)}`;
  expect(hostsThatCut(link(255))).toEqual([]);
  expect(hostsThatCut(link(256))).toEqual(["Word"]);
  expect(hostsThatCut(link(1990))).toEqual(["Word", "older Outlook", "Discord"]);
});

test("a QR code holds an edited link for a hall, grows dense, and at last cannot be made", () => {
  expect([321, 322, 2953, 2954].map((length) => qrCode("x".repeat(length))?.isDense)).toEqual([
    false,
    true,
    true,
    undefined,
  ]);
});

test.each([
  ["file:///home/planarium.html", "disk"],
  ["http://localhost:8000/", "computer"],
  ["http://127.0.0.2/", "computer"],
  ["http://[::1]:8000/", "computer"],
  ["http://192.168.1.4/", "network"],
  ["http://lectern.local/", "network"],
  ["https://127.0.0.1.example.org/", "anyone"],
])("%s reaches as far as: %s", (address, reach) => expect(reachOf(address)).toBe(reach));

test.each([
  [" example.org/ai/ ", "https://example.org/ai/"],
  ["http://example.org:81/p.html#example=city", "http://example.org:81/p.html"],
  ["javascript:alert(1)", null],
  ["file:///planarium.html", null],
  ["https://me:secret@example.org/", null],
  ["my site", null],
  ["", null],
])("the public address %j is taken as %j", (text, page) => expect(pageFrom(text)).toBe(page));
