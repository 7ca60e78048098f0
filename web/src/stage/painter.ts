import type { ComponentType } from "preact";
import type { Intent } from "../generated/Intent";
import type { Player } from "../timeline/player";

export type Theme = "light" | "dark";

/** In stage units, whose origin is the top left corner of the painter's `size`. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Everything that a picture is made from. The same scene always gives the same picture. */
export interface Scene<Scenery, Frame> {
  scenery: Scenery;
  /** The frame that the picture moves away from. After a jump it is `frame` itself. */
  previous: Frame;
  frame: Frame;
  /** From 0, at `previous`, to 1, at `frame`. */
  blend: number;
  /** The tick, with its fraction. Wagging and flickering follow this, so they pause and rewind too. */
  time: number;
  /** By agent. Only the selected agent's is filled in when there are many. */
  intents: readonly (Intent | null)[];
  selected: number | null;
  theme: Theme;
  /** What the canvas shows. It can reach beyond `size`, and the painter fills all of it. */
  visible: Box;
  /** CSS pixels to a stage unit, for labels that must stay legible. */
  scale: number;
  /** Where a mouse hovers or a finger rests. */
  pointer: Point | null;
  /** What the user is dragging, as `grab` numbered it. */
  held: number | null;
  /** Which of the painter's `notes` the keyboard has asked for. */
  focus: number | null;
  /** A gallery picture: no labels, scores or hints. */
  thumbnail: boolean;
}

/** A button or switch beside the stage. */
export interface Control<Input> {
  label: string;
  /** Present on a switch. */
  on?: boolean;
  disabled?: boolean;
  input: Input;
}

/** A list beside the stage, from which the user picks what the buttons are about. */
export interface Choice {
  label: string;
  options: string[];
}

/** Draws one world, and turns the user's gestures into its inputs. It decides nothing. */
export interface Painter<Scenery, Frame, Input> {
  /** Whether the user can pan and zoom. */
  readonly zoomable: boolean;
  /** Buttons that lie over the canvas, and so are in an embed too. */
  readonly Overlay?: ComponentType<{ player: Player }>;
  /** One line that says what the user can do here. */
  hint(frame: Frame, scenery: Scenery, isGuided: boolean): string;
  /** The part that is always fitted into the canvas. It may depend on the canvas's width over its height. */
  size(scenery: Scenery, aspect: number): { width: number; height: number };
  paint(context: CanvasRenderingContext2D, scene: Scene<Scenery, Frame>): void;
  agentAt(point: Point, scene: Scene<Scenery, Frame>): number | null;
  /** What pointing would explain, in words. The E key goes through them, and a screen reader reads them. */
  notes?(scene: Scene<Scenery, Frame>): string[];
  choices?(scenery: Scenery): Choice[];
  /** `chosen` has an option of each choice. */
  controls?(frame: Frame, scenery: Scenery, chosen: string[]): Control<Input>[];
  /** A click or tap that hit no agent. */
  tap?(point: Point, scene: Scene<Scenery, Frame>): Input | null;
  /** What a drag from here would pick up. Without that, it pans. */
  grab?(point: Point, scene: Scene<Scenery, Frame>): number | null;
  drop?(point: Point, scene: Scene<Scenery, Frame>): Input | null;
  /** A `KeyboardEvent.key`, pressed while the stage has the focus. */
  key?(key: string, scene: Scene<Scenery, Frame>): Input | null;
}
