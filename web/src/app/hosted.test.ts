import { afterEach, expect, test, vi } from "vitest";
import type { Refusal } from "../workers/refusal";
import { fetchHosted } from "./hosted";

const PAGE = "https://example.org/ai/play/#url=x";

function host(answer: () => Promise<Response>): typeof fetch {
  vi.stubGlobal("fetch", vi.fn(answer));
  return fetch;
}

const refused = (url: string, page: string): Promise<string> =>
  fetchHosted(url, page).then(
    () => "",
    ({ diagnostics: [first] }: Refusal) => `${first?.message}; ${first?.hint}`,
  );

afterEach(() => vi.unstubAllGlobals());

test("a file is found from the page, and asked for with nothing of the user's", async () => {
  const asked = host(() => Promise.resolve(new Response("{}")));
  expect(await fetchHosted("../week 3.json", PAGE)).toEqual(new TextEncoder().encode("{}"));
  expect(asked).toHaveBeenCalledWith(
    new URL("https://example.org/ai/week%203.json"),
    expect.objectContaining({ credentials: "omit", referrerPolicy: "no-referrer" }),
  );
});

test.each([
  ["file:///week.json", PAGE, "is not on the web"],
  ["data:,{}", PAGE, "is not on the web"],
  ["week.json", "file:///planarium.html", "use Open"],
  ["https://me:secret@example.org/week.json", PAGE, "a password"],
  ["https://", PAGE, "is not an address"],
])("%s is refused unasked", async (url, page, message) => {
  const asked = host(() => Promise.resolve(new Response("{}")));
  expect(await refused(url, page)).toContain(message);
  expect(asked).not.toHaveBeenCalled();
});

test.each([
  [404, "there is no file at `https://example.org/ai/play/week.json`"],
  [403, "open to anyone"],
  [500, "error 500"],
])("status %i is explained", async (status, message) => {
  host(() => Promise.resolve(new Response("", { status })));
  expect(await refused("week.json", PAGE)).toContain(message);
});

test.each([
  ["week.json", "online"],
  ["https://example.net/week.json", "CORS"],
  ["http://example.net/week.json", "only from https"],
])("a failed request for %s gets its likely cause", async (url, cause) => {
  vi.stubGlobal("origin", "https://example.org");
  host(() => Promise.reject(new TypeError("Failed to fetch")));
  expect(await refused(url, PAGE)).toContain(cause);
});

test("a file that never ends is given up", async () => {
  const cancel = vi.fn();
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1 << 20)), cancel });
  host(() => Promise.resolve(new Response(endless)));
  expect(await refused("week.json", PAGE)).toContain("is too large");
  expect(cancel).toHaveBeenCalled();
});
