// One download for the three tabs, which share most of their parts.
import "./tutor.css";

export { ByHand } from "./ByHand";
export { MustNever } from "./MustNever";
export { PlanPanel } from "./PlanPanel";
export { PlanPicker } from "./PlanPicker";
