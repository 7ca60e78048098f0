import type { JSX } from "preact";
import { Icon } from "./Icon";

const WHY = "A part of the page could not be downloaded: the site has been updated, or is out of reach.";

// Each browser has its own words for a failed `import()`, and whoever catches it shows them.
addEventListener("vite:preloadError", ({ payload }) => (payload.message = WHY));

export function Reload({ look = "outlined" }: { look?: "outlined" | "primary" }): JSX.Element {
  return (
    <button type="button" class={look} onClick={() => location.reload()}>
      Reload
    </button>
  );
}

/** A browser does not ask twice for a script that has failed, so only a reload helps. */
export function Undownloaded({ why = WHY }: { why?: string }): JSX.Element {
  return (
    <p class="notice undownloaded" role="alert">
      <Icon name="warning" /> <span>{why}</span> <Reload />
    </p>
  );
}
