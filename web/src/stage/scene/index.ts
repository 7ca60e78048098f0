// Any scene, as lands in a sea. Rust says what is a place, a bridge or a thing, and who has what.

import type { SceneFrame } from "../../generated/SceneFrame";
import type { SceneInput } from "../../generated/SceneInput";
import type { SceneScenery } from "../../generated/SceneScenery";
import { bubble } from "../labels";
import type { Painter } from "../painter";
import { palette } from "../palette";
import { disc } from "../path";
import { line } from "../shapes";
import { atlasFor, atlasOf, MARGINS } from "./atlas";
import { paintAgent, paintPiece } from "./figures";
import { paintGround } from "./ground";
import { agentAt, choices, controls, drop, grab, hint, placeAt, tap, thingAt } from "./input";
import { paintIntents, paintNames, paintRoute } from "./notes";
import { inBag, paintBag, paintCards, paintEnding, paintOtherFacts } from "./overlay";
import { type Pose, posesOf, REST } from "./poses";
import type { Context, Stage } from "./stage";

function paintThing(context: Context, stage: Stage, thing: number, pose: Pose): void {
  (thing < stage.frame.actors.length ? paintAgent : paintPiece)(context, stage, thing, pose);
}

/** What is being dragged and where it would land, or else the name of the thing that is pointed at. */
function paintPointer(context: Context, stage: Stage, poses: (Pose | null)[]): void {
  const { pointer, held, scenery } = stage;
  if (!pointer) return;
  if (held === null) {
    const thing = thingAt(pointer, stage) ?? -1;
    const [pose, { role, name = "" } = {}] = [poses[thing], scenery.things[thing]];
    if (pose && role === "piece")
      bubble(context, stage, { x: pose.x, y: pose.y - pose.lift - 36 * pose.size }, name, { size: 13 });
    return;
  }
  const site = inBag(pointer, stage) === null && atlasOf(stage).sites.get(placeAt(pointer, stage) ?? -1);
  if (site) line(context, palette.white, 7, disc(site.x, site.y + 6, 62, 32));
  if (site) line(context, palette.violet, 3.5, disc(site.x, site.y + 6, 62, 32));
  paintThing(context, stage, held, {
    ...REST,
    fall: poses[held]?.fall ?? 0,
    x: pointer.x,
    y: pointer.y + 18,
  });
}

export const scenePainter: Painter<SceneScenery, SceneFrame, SceneInput> = {
  zoomable: true,
  size: atlasFor,
  paint(context, stage) {
    const poses = posesOf(stage);
    // A gallery picture has no cards to leave room for.
    if (stage.thumbnail) context.translate(0, (MARGINS.bottom - MARGINS.top) / 2);
    paintGround(context, stage);
    if (!stage.thumbnail) {
      paintRoute(context, stage, poses);
      paintNames(context, stage, poses, true);
    }
    // From the back, with the fallen under whoever stands over them.
    const depth = ({ y, fall }: Pose): number => y - 30 * fall;
    const emphasis = stage.thumbnail ? 1.7 : 1;
    const shown = poses.flatMap((pose, thing) => (pose ? [{ pose, thing }] : []));
    for (const { pose, thing } of shown.sort((one, other) => depth(one.pose) - depth(other.pose))) {
      context.globalAlpha = thing === stage.held ? 0.35 : 1;
      paintThing(context, stage, thing, { ...pose, size: pose.size * emphasis, lift: pose.lift * emphasis });
    }
    context.globalAlpha = 1;
    if (stage.thumbnail) return;
    paintNames(context, stage, poses, false);
    paintOtherFacts(context, stage, poses);
    paintBag(context, stage);
    paintIntents(context, stage, poses);
    paintEnding(context, stage);
    paintCards(context, stage);
    paintPointer(context, stage, poses);
  },
  hint,
  agentAt,
  choices,
  controls,
  tap,
  grab,
  drop,
};
