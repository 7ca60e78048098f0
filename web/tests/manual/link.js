// A link made by the words of docs/link-format.md alone, as another program would make one.
import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";

function sum(values, digits) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(values.join("&")))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0").slice(-digits);
}

/** It has no moment and no digest. */
export function linkOf(example, json) {
  const data = deflateRawSync(json).toString("base64url");
  const head = `000000${sum(["", "", ""], 4)}`;
  return `#v=1&example=${example}&data=${data}&check=${head}${sum([example, "", "", data, head], 6)}`;
}
