import { strToU8, zipSync } from "fflate";
import type { Begin } from "./format";

const slide = (rate: number, last: number): string => String.raw`\documentclass[aspectratio=169]{beamer}
\usepackage{animate}
\begin{document}
\begin{frame}
  \centering
  \animategraphics[controls,width=\linewidth,height=.8\textheight,keepaspectratio]{${rate}}{frame-}{0}{${last}}
\end{frame}
\end{document}
`;

/** A zip of `frame-0.png` and so on, as LaTeX's `animate` package numbers them, and a slide that plays them. */
export const begin: Begin = (easel, rate) => {
  const frames: Uint8Array[] = [];
  return {
    extension: "zip",
    add: async () => void frames.push(new Uint8Array(await (await easel.png()).arrayBuffer())),
    finish() {
      const files = Object.fromEntries(frames.map((png, index) => [`frame-${index}.png`, png]));
      const zip = zipSync({ "slide.tex": strToU8(slide(rate, frames.length - 1)), ...files }, { level: 0 });
      return new Blob([zip], { type: "application/zip" });
    },
  };
};
