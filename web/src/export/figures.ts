import type { Size } from "../stage/camera";
import { box } from "../stage/shapes";
import type { Player } from "../timeline/player";
import { BAND, captioned, pageColour, type Still } from "./still";
import type { Framing, Subject } from "./subject";
import { trace } from "./trace/trace";

/** A cropped figure's type, its margin, the least width that a sentence needs, and the most of either side. */
const [TYPE, MARGIN, SENTENCE_WIDTH, MOST_SIDE] = [16, 14, 520, 4000];
/** The largest that a small figure's type is made, to fill a frame. */
const MOST_TYPE = 26;
const STEPS_A_SECOND = 2;
const USUAL_STEPS = 40;

/** The trees and graphs on show. Each marks itself with `data-figure`, which names it. */
export function figuresOf(player: Player): Subject[] {
  return shown().map((element, index) => {
    const name = element.dataset.figure ?? "";
    // Stepping may replace the element.
    const find = (): HTMLElement | undefined => shown()[index];
    const inside = player.inside.peek();
    const still = (framing: Framing, limit?: Size): Still => {
      const sentence = player.inside.peek()?.thought ?? player.session.view.peek()?.moment.inspection;
      const picture = framed(find(), framing, limit);
      return captioned(picture, framing.hasSentence ? (sentence?.sentence ?? "") : null);
    };
    // Steps are numbered from 1 on the page.
    async function* stepped(from: number, to: number, framing: Framing): AsyncGenerator<Still> {
      const { look } = player.stepper;
      try {
        await showStep(player, to - 1);
        const [{ size }, limit] = [still(framing), inEms(find())];
        for (let step = from; step <= to; step++) {
          await showStep(player, step - 1);
          yield still({ ...framing, size }, limit);
        }
      } finally {
        player.stepper.adjust(() => look);
      }
    }
    const last = inside && (inside.index > 0 ? inside.index + 1 : Math.min(inside.count, USUAL_STEPS));
    const motion = inside &&
      last && {
        unit: "step" as const,
        bounds: [1, inside.count] as [number, number],
        usual: [Math.max(1, last - USUAL_STEPS + 1), last] as [number, number],
        film: (from: number, to: number, _: number, framing: Framing) => ({
          count: to - from + 1,
          rate: STEPS_A_SECOND,
          stills: stepped(from, to, framing),
        }),
      };
    return { name, isCroppable: true, still, motion: motion || null };
  });
}

const shown = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>("[data-figure]")].filter(
    (element) => element.getBoundingClientRect().width > 0,
  );

const typeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

/** The page sizes a figure's type to its pane, so only this says how large the figure itself is. */
function inEms(element: Element | undefined): Size {
  if (!element) return { width: 1, height: 1 };
  const { width, height } = element.getBoundingClientRect();
  return { width: width / typeOf(element), height: height / typeOf(element) };
}

/** A film gives the size of its last figure as the `limit`, so that a tree grows without shrinking its type. */
function framed(element: Element | undefined, { size: whole, hasSentence }: Framing, limit?: Size): Still {
  const own = inEms(element);
  const [width, height] = [Math.max(own.width, limit?.width ?? 0), Math.max(own.height, limit?.height ?? 0)];
  const size = whole
    ? { width: whole.width, height: whole.height - (hasSentence ? BAND : 0) }
    : {
        width: Math.ceil(
          Math.min(MOST_SIDE, Math.max(width * TYPE + 2 * MARGIN, hasSentence ? SENTENCE_WIDTH : 0)),
        ),
        height: Math.ceil(Math.min(MOST_SIDE, height * TYPE + 2 * MARGIN)),
      };
  const type = Math.min(MOST_TYPE, (size.width - 2 * MARGIN) / width, (size.height - 2 * MARGIN) / height);
  const paint = (context: CanvasRenderingContext2D): void => {
    context.save();
    box(context, pageColour("surface"), 0, 0, size.width, size.height);
    if (element) {
      context.translate((size.width - width * type) / 2, (size.height - height * type) / 2);
      context.scale(type / typeOf(element), type / typeOf(element));
      trace(context, element);
    }
    context.restore();
  };
  return { size, paint };
}

/** Waits until the page has drawn it. */
async function showStep({ stepper, session }: Player, step: number): Promise<void> {
  stepper.move(() => ({ step }));
  while (stepper.view.peek() && stepper.view.peek()?.index !== step) await session.questions.settled();
  await new Promise((resolve) => setTimeout(resolve));
}
