import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { isKept } from "./keeping";
import "./kept.css";

export function Kept(): JSX.Element | null {
  if (!isKept.value) return null;
  return (
    <p class="kept">
      <Icon name="check" /> Saved in this browser: it works without a network.
    </p>
  );
}
