import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, IconButton } from "./Icon";
import { Reload } from "./Undownloaded";
import "./mishap.css";

const mishap = signal<string | null>(null);

/** Without an `Error`, it is a note of the browser's or comes from an extension. */
function hear(thrown: unknown): void {
  if (thrown instanceof Error) mishap.value = thrown.message.replace(/\.?$/, ".");
}

addEventListener("error", ({ error }) => hear(error));
addEventListener("unhandledrejection", ({ reason }) => hear(reason));

/** Tells of a failure that nothing else has caught, so that no button ever does nothing without a word. */
export function Mishap(): JSX.Element | null {
  if (mishap.value === null) return null;
  return (
    <div class="notice mishap" role="alert">
      <Icon name="warning" />
      <p>
        <strong>That did not work.</strong> {mishap.value} Saved work outlasts a reload.
      </p>
      <Reload />
      <IconButton icon="close" label="Dismiss" onClick={() => (mishap.value = null)} />
    </div>
  );
}
