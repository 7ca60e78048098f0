// An adventure: a problem's picture, in which a click is a choice of the player's.

import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { QuestChoice } from "../../generated/QuestChoice";
import type { QuestFrame } from "../../generated/QuestFrame";
import type { QuestInput } from "../../generated/QuestInput";
import type { Painter, Point, Scene } from "../painter";
import { hits, problemPainter } from "../problem";
import type { ProblemScene } from "../problem/motion";
import { paintAims, paintEnding, paintOffer } from "./notes";

type QuestScene = Scene<ProblemScenery, QuestFrame>;

const pictured = (stage: QuestScene): ProblemScene => ({
  ...stage,
  previous: stage.previous.picture,
  frame: stage.frame.picture,
});

/** Of the things under a point, the topmost that a choice names. */
function choiceAt(point: Point, stage: QuestScene): QuestChoice | undefined {
  const naming = (thing: number): QuestChoice[] =>
    stage.frame.choices.filter(({ things }) => things.includes(thing));
  return hits(point, pictured(stage)).flatMap(({ thing }) => naming(thing))[0];
}

export const questPainter: Painter<ProblemScenery, QuestFrame, QuestInput> = {
  zoomable: true,
  size: (scenery, aspect) => problemPainter.size(scenery, aspect),
  hint({ ending, chosen, isAutomatic }) {
    if (ending) return "Go back along the timeline, and choose differently.";
    if (chosen !== null) return `Next, you will ${chosen}.`;
    return isAutomatic
      ? "Take over at any time: choose below, or click the map."
      : "Choose below, or click the map.";
  },
  controls: ({ choices, isAutomatic, ending }) => [
    {
      label: "Automatic player",
      on: isAutomatic,
      disabled: ending !== null,
      input: { automatic: !isAutomatic },
    },
    ...choices.map(({ label, input }) => ({ label, input })),
  ],
  paint(context, stage) {
    const { pointer, frame } = stage;
    const [picture, offer] = [pictured(stage), pointer && choiceAt(pointer, stage)];
    problemPainter.paint(context, offer ? { ...picture, pointer: null } : picture);
    if (stage.thumbnail) return;
    paintAims(context, picture, frame.aims);
    if (frame.ending) paintEnding(context, picture, frame.ending);
    if (offer) paintOffer(context, picture, offer.label, pointer);
  },
  agentAt: () => null,
  tap: (point, stage) => choiceAt(point, stage)?.input ?? null,
};
