import type { Sprite } from "../../../generated/Sprite";
import type { Box } from "../../painter";

/** Measured from the middle of the foot. */
export interface Body {
  width: number;
  height: number;
  /** Where it keeps what it holds. */
  hold: Box;
  /** Then `hold` is the right one. */
  hasTwoHands?: boolean;
}

const body = (width: number, height: number, hold?: [number, number, number, number]): Body => {
  const [x, y, across, down] = hold ?? [width / 2 - 12, -height * 0.7, 26, 26];
  return { width, height, hold: { x, y, width: across, height: down } };
};

const bearer = (height: number): Body => ({ ...body(32, height, [12, -46, 30, 36]), hasTwoHands: true });

export const BODIES: Record<Sprite, Body> = {
  ball: body(32, 32),
  block: body(48, 36),
  boat: body(104, 44, [-46, -56, 64, 34]),
  book: body(28, 34),
  car: body(88, 46, [-26, -46, 44, 30]),
  chest: body(44, 32, [-15, -58, 30, 28]),
  claw: body(60, 52, [-25, -36, 50, 36]),
  crane: body(62, 84, [-6, -62, 38, 32]),
  crate: body(38, 34),
  dragon: body(112, 90),
  fire: body(40, 50),
  food: body(28, 30),
  gem: body(32, 28),
  gold: body(38, 30),
  key: body(22, 36),
  knight: bearer(58),
  lens: body(30, 32),
  lift: body(82, 68, [-36, -60, 72, 55]),
  logs: body(40, 27),
  monster: body(52, 54),
  pawn: body(28, 42),
  person: bearer(52),
  plane: body(112, 54, [-36, -37, 66, 25]),
  potion: body(24, 35),
  robot: { ...body(108, 74, [18, -44, 38, 38]), hasTwoHands: true },
  rock: body(36, 26),
  satellite: body(88, 52),
  shield: body(30, 35),
  slab: body(56, 12),
  smith: body(44, 52, [9, -48, 26, 34]),
  sword: body(22, 44),
  torch: body(20, 41),
  tray: body(80, 40, [-32, -55, 66, 26]),
  truck: body(104, 56, [-49, -56, 66, 36]),
  wizard: body(44, 64, [9, -40, 26, 28]),

  airport: body(126, 80),
  bridge: body(120, 58),
  castle: body(116, 98),
  cave: body(124, 76),
  city: body(108, 76),
  depot: body(120, 68),
  forest: body(136, 88),
  forge: body(100, 96),
  house: body(76, 74),
  lake: body(124, 60),
  mill: body(76, 92),
  mountain: body(124, 84),
  room: body(130, 66),
  school: body(108, 76),
  shop: body(98, 70),
  street: body(130, 80),
  tower: body(54, 98),
  village: body(134, 72),
};

/** Its width, with what it may have in its hands. */
export const span = ({ width, hold, hasTwoHands }: Body): number =>
  hasTwoHands ? Math.max(width, 2 * (hold.x + hold.width)) : width;
