import type { Sprite } from "../../../generated/Sprite";
import { BUILDINGS } from "./buildings";
import type { Drawings } from "./dress";
import { FOLK } from "./folk";
import { ITEMS } from "./items";
import { MACHINES } from "./machines";
import { WILDS } from "./wilds";

export const DRAWINGS: Record<Sprite, Drawings[string]> = {
  ...BUILDINGS,
  ...FOLK,
  ...ITEMS,
  ...MACHINES,
  ...WILDS,
};
