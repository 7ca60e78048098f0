import type { JSX } from "preact";

const WHY = "A part of the page could not be downloaded: the site has been updated, or is out of reach.";

// Each browser has its own words for a failed `import()`, and whoever catches it shows them.
addEventListener("vite:preloadError", ({ payload }) => (payload.message = WHY));

export function Reload(): JSX.Element {
  return (
    <button type="button" class="outlined" onClick={() => location.reload()}>
      Reload
    </button>
  );
}

/** A browser does not ask twice for a script that has failed, so only a reload helps. */
export function Undownloaded(): JSX.Element {
  return (
    <p class="notice undownloaded" role="alert">
      {WHY} <Reload />
    </p>
  );
}
