// `planarium.js`, which runs in other people's pages. It imports nothing of the playground but its protocol.

import { hearKeys } from "./deck";
import { ScenarioElement } from "./scenario";

// Each snippet brings the script along, so a page may run it many times.
if (!customElements.get("planarium-scenario")) {
  customElements.define("planarium-scenario", ScenarioElement);
  hearKeys();
}
