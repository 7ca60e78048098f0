import { theme } from "../app/theme";
import type { Moment } from "../generated/Moment";
import { paintShot, shotOf } from "../stage/shot";
import type { Player } from "../timeline/player";
import type { Picture } from "../timeline/reel";
import { engines } from "../workers/engines";
import { BAND, captioned, type Still } from "./still";
import type { Framing, Subject } from "./subject";

const USUAL_SECONDS = 8;

/** The whole stage. Null if no run is on show. */
export function stageOf(player: Player): Subject | null {
  const view = player.session.view.peek();
  if (!view) return null;
  const { outline, moment } = view;
  const pace = outline.ticksPerSecond * player.speed.peek();
  const span = Math.ceil(USUAL_SECONDS * pace);
  // A run that ends by itself is longer than its moment can know.
  const length = Math.max(moment.length, player.session.survey.timeline.peek()?.known ?? 0);
  const from = moment.tick < length ? moment.tick : Math.max(0, moment.tick - span);
  return {
    name: "Stage",
    isCroppable: false,
    still: (framing) => stillOf({ outline, previous: moment, current: moment, blend: 1 }, framing),
    motion: {
      unit: "tick",
      bounds: [0, outline.lastTick],
      usual: [from, Math.min(from + span, Math.max(moment.tick, length))],
      film(first, last, rate, framing) {
        const count = Math.ceil(((last - first) / pace) * rate) + 1;
        const timeOf = (index: number): number => Math.min(last, first + (index * pace) / rate);
        return { count, rate, stills: played(player, count, timeOf, framing) };
      },
    },
  };
}

function stillOf(picture: Picture, { size: whole, hasSentence }: Framing): Still {
  const size = whole && { width: whole.width, height: whole.height - (hasSentence ? BAND : 0) };
  const shot = size && shotOf(picture, { size, theme: theme.peek() });
  if (!shot) throw new Error("The stage has not been drawn yet.");
  const { inspection } = picture.blend < 1 ? picture.previous : picture.current;
  return captioned(
    { size, paint: (context) => paintShot(context, shot, size) },
    hasSentence ? inspection.sentence : null,
  );
}

/** From a playback of its own, so the page stays at its moment. A time is a tick with a fraction. */
async function* played(
  { session }: Player,
  count: number,
  timeOf: (index: number) => number,
  framing: Framing,
): AsyncGenerator<Still> {
  const [{ scenario, agent }, { generation }] = [session.link, engines];
  const { id, outline } = await engines.call("open", {
    ...scenario,
    files: session.view.peek()?.files ?? [],
  });
  let recent: Moment[] = [];
  const momentAt = async (tick: number): Promise<Moment> => {
    let moment: Moment | number = recent.find((each) => each.tick === tick) ?? 0;
    while (typeof moment === "number") moment = await engines.call("seek", id, tick, agent);
    return moment;
  };
  try {
    for (let index = 0; index < count; index++) {
      const time = timeOf(index);
      const previous = await momentAt(Math.floor(time));
      const current = time > previous.tick ? await momentAt(previous.tick + 1) : previous;
      recent = [previous, current];
      yield stillOf({ outline, previous, current, blend: time - previous.tick || 1 }, framing);
    }
  } finally {
    if (generation === engines.generation) await engines.call("close", id);
  }
}
