// Gives each built page its content security policy, as a `<meta>`, since a static host sends no headers.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";

const NOTHING = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'" };

const READING = {
  "script-src": "'self'",
  "style-src": "'self'",
  "font-src": "'self'",
  "img-src": "'self' data:",
  "frame-src": "'self'",
};

const PLAYGROUND = {
  ...READING,
  "script-src": "'self' 'wasm-unsafe-eval'",
  "worker-src": "'self' blob:",
  // CodeMirror writes its styles into an element, and Chromium into attributes of the text that is being edited.
  "style-src": "'self' 'unsafe-inline'",
  // `#url=` may name a file on any host.
  "connect-src": "* data:",
  // So may an exercise's brief, for a picture.
  "img-src": "* data:",
};

const SINGLE_FILE = {
  ...PLAYGROUND,
  "script-src": "'wasm-unsafe-eval'",
  "worker-src": "blob:",
  "font-src": "data:",
  "frame-src": "'self' file:",
};

function directivesOf(path) {
  // A lesson from outside brings its pictures from its own host.
  if (path === "manual/lessons/your-own.html")
    return { ...READING, "connect-src": "*", "img-src": "* data:" };
  // reveal.js writes styles for print and for its overview.
  if (path.startsWith("deck/")) return { ...READING, "style-src": "'self' 'unsafe-inline'" };
  return path === "index.html" ? PLAYGROUND : READING;
}

const INLINE_SCRIPT = /<script(?![^>]* (?:src=|type="text\/plain"))[^>]*>(.*?)<\/script>/gs;
const HEAD = /^<!doctype html>(\s*<html[^>]*>)?(\s*<head>)?/i;
const CHARSET = /<meta charset="utf-8" ?\/?>/;

/** A browser hashes a script as its parser leaves it. */
const hashOf = (script) =>
  createHash("sha256").update(script.replace(/\r\n?/g, "\n").replaceAll("\0", "\ufffd")).digest("base64");

function withPolicy(page, directives) {
  if (!HEAD.test(page)) throw new Error("A page needs a doctype, which its policy follows.");
  const hashes = [...page.matchAll(INLINE_SCRIPT)].map(([, script]) => `'sha256-${hashOf(script)}'`);
  const all = { ...NOTHING, ...directives, "script-src": [directives["script-src"], ...hashes].join(" ") };
  const content = Object.entries(all)
    .map((directive) => directive.join(" "))
    .join("; ");
  // A policy holds only for what follows it, and Vite puts scripts first.
  const first = `<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="${content}">`;
  return page.replace(CHARSET, "").replace(HEAD, (start) => `${start}\n${first}`);
}

/** It must come after every plugin that writes a page. */
export const policy = (isSingleFile) => ({
  name: "policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => fileName.endsWith(".html")))
        file.source = withPolicy(
          Buffer.from(file.source).toString(),
          isSingleFile ? SINGLE_FILE : directivesOf(file.fileName),
        );
    },
  },
});
