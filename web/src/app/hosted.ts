// Fetches the scenario file that an address names. Anyone can write an address, so the request carries
// nothing of the user's, and it ends after a size and a time.

import { refusal, Refusal } from "../workers/refusal";

const MOST_BYTES = 8 << 20;
const PATIENCE_S = 30;

/** `written` may be relative to the page. */
export async function fetchHosted(written: string, page = location.href): Promise<Uint8Array> {
  const url = locate(written, page);
  const signal = AbortSignal.timeout(PATIENCE_S * 1000);
  try {
    const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal });
    if (!response.ok) throw unwilling(url, response.status);
    return await bytesOf(url, response);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (signal.aborted)
      throw refusal(`\`${url.href}\` did not come within ${PATIENCE_S} seconds`, "try again later");
    throw refusal(`the browser could not fetch \`${url.href}\``, likelyCause(url, new URL(page)));
  }
}

function locate(written: string, page: string): URL {
  let url;
  try {
    url = new URL(written, page);
  } catch {
    throw refusal(`\`${written}\` is not an address`, "write one such as `url=week-3.planarium.json`");
  }
  if (url.protocol !== "https:" && url.protocol !== "http:") {
    const hint = "an address must begin with https or http; for a file on this computer, use Open";
    throw refusal(`\`${written}\` is not on the web`, hint);
  }
  if (url.username || url.password) {
    throw refusal("the file's address has a name or a password in it", "put the file where it needs neither");
  }
  return url;
}

function unwilling(url: URL, status: number): Refusal {
  if (status === 404 || status === 410) {
    return refusal(
      `there is no file at \`${url.href}\``,
      "see that it is published, and that its name is right",
    );
  }
  const needsSignIn = status === 401 || status === 403;
  return refusal(
    `the host of \`${url.href}\` answered with error ${status}`,
    needsSignIn ? "the file must be open to anyone; or download it, and use Open" : "try again later",
  );
}

/** A browser does not tell a page why a request failed. */
function likelyCause(url: URL, page: URL): string {
  if (page.protocol === "https:" && url.protocol === "http:")
    return "a page on https can fetch only from https";
  // In a sandboxed frame, even the page's own host is another origin.
  if (url.origin === globalThis.origin) return "see that you are online, and try again";
  return "either its host is out of reach, or it does not send `Access-Control-Allow-Origin: *` (CORS); put the file beside the page, or download it and use Open";
}

/** It counts them as they come, since the size that a host states may be wrong. */
async function bytesOf(url: URL, { body }: Response): Promise<Uint8Array> {
  const [reader, parts] = [body?.getReader(), [] as BlobPart[]];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_BYTES) {
      await reader?.cancel();
      throw refusal(`\`${url.href}\` is too large`, `a scenario file has at most ${MOST_BYTES >> 20} MiB`);
    }
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
