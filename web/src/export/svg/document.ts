import sans from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url";
import type { Still } from "../still";
import { element, escaped } from "./markup";
import { Definitions, recorder } from "./recorder";

const FONTS = { Figtree: sans, "JetBrains Mono": mono };

/** Shapes and real text, with the fonts that it uses. */
export async function svgOf({ size, paint }: Still, title: string): Promise<Blob> {
  const definitions = new Definitions();
  const { context, sheet } = recorder(size, definitions);
  paint(context);
  const body = [element("defs", {}, definitions.markup.join("\n")), ...sheet.markup].join("\n");
  const used = Object.entries(FONTS).filter(([family]) => body.includes(family));
  const faces = await Promise.all(used.map(fontFace));
  const style = `${faces.join("")}text{white-space:pre;font-variant-ligatures:none;text-rendering:geometricPrecision}`;
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
  };
  const head = element("title", {}, escaped(title)) + element("style", {}, style);
  return new Blob([element("svg", attributes, `\n${head}\n${body}\n`)], { type: "image/svg+xml" });
}

async function fontFace([family, address]: [string, string]): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `@font-face{font-family:"${family}";font-weight:100 900;src:url(data:font/woff2;base64,${data})}`;
}
