import type { JSX } from "preact";
import { isKept } from "./keeping";

export function Kept(): JSX.Element | null {
  return isKept.value ? <p class="kept">This site is saved in your browser, and works without a network.</p> : null;
}
