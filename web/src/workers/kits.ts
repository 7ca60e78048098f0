// A stage in a slide downloads only the engines that its scenario needs.

import { isStageOnly, readView } from "../app/view";
import { exampleKits } from "../generated/example-kits";
import whole from "../generated/wasm/engines_bg.wasm.xz?url";

/** The single file has the whole module in it anyway. */
const kits: Partial<Record<string, string>> =
  import.meta.env.MODE === "single-file"
    ? {}
    : import.meta.glob<string>("../generated/wasm/kits/*.xz", {
        query: "?url",
        import: "default",
        eager: true,
      });

export const WHOLE = whole;

/** The address of the module for a page's fragment. This is only a guess, and a wrong one costs a second download. */
export function moduleFor(hash: string): string {
  const fields = new URLSearchParams(hash.slice(1));
  // Another mind may need another engine, and no kit can compare.
  if (fields.has("compare") || (fields.has("mind") && !fields.has("kit"))) return WHOLE;
  const kit = fields.get("kit") ?? exampleKits[fields.get("example") ?? ""];
  return (isStageOnly(readView(hash)) ? kits[`../generated/wasm/kits/${kit}.xz`] : undefined) ?? WHOLE;
}
