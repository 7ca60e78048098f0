import type { Choices } from "../generated/Choices";
import type { HandEstimate } from "../generated/HandEstimate";
import type { NeverOutcome } from "../generated/NeverOutcome";
import type { Hint } from "../generated/Hint";
import type { TutorOffer } from "../generated/TutorOffer";
import type { PlanVerdict } from "../generated/PlanVerdict";
import type { PlanView } from "../generated/PlanView";
import type { Reply } from "../generated/Reply";
import { addPlan, choosePlan, forbid, listPlans, type Playback } from "../generated/wasm/engines";
import type { WhyNot } from "../generated/WhyNot";

/** About a playback and its agent, of which a problem has only one. */
type Question<Answer, More extends unknown[] = []> = (id: number, agent: number, ...more: More) => Answer;

export interface TutorQuestions {
  offer: Question<TutorOffer | null>;
  choices: Question<Reply<Choices>, [filter: string, pages: number[]]>;
  estimate: Question<Reply<HandEstimate>>;
  hint: Question<Reply<Hint>>;
  besidePlanner: Question<Reply<string>>;
  checkNever: Question<Reply<NeverOutcome>>;
  stopTutoring: Question<void>;
  whyNot: Question<WhyNot | null, [step: string]>;
  planView: Question<PlanView | null, [selected: number | null]>;
  writtenPlan: Question<string | null>;
  planVerdict: Question<PlanVerdict | null>;
}

const changes = { addPlan, choosePlan, forbid, listPlans };

/** The worker's calls for planning by hand, saved plans, and what must never happen. */
export function tutorService(
  playback: (id: number) => Playback,
  sliceMs: number,
): TutorQuestions & typeof changes {
  return {
    ...changes,
    offer: (id) => playback(id).offer(),
    choices: (id, _, filter, pages) => playback(id).choices(filter, Uint32Array.from(pages), sliceMs),
    estimate: (id) => playback(id).estimate(sliceMs),
    hint: (id) => playback(id).hint(sliceMs),
    besidePlanner: (id) => playback(id).besidePlanner(sliceMs),
    checkNever: (id) => playback(id).checkNever(sliceMs),
    stopTutoring: (id) => playback(id).stopTutoring(),
    whyNot: (id, _, step) => playback(id).whyNot(step),
    planView: (id, _, selected) => playback(id).planView(selected),
    writtenPlan: (id) => playback(id).writtenPlan() ?? null,
    planVerdict: (id) => playback(id).planVerdict(),
  };
}
