import {
  bundledExercises,
  exerciseHandout,
  exerciseOutline,
  exerciseSolution,
  feedbackPage,
  judgeCheck,
  marksCsv,
  markSubmission,
  nameMismatches,
  sortSubmissions,
} from "../generated/wasm/engines";

/** `judgeCheck` and `markSubmission` are not sliced, so they are for a worker of their own. */
export const exerciseService = {
  bundledExercises,
  exerciseHandout,
  exerciseOutline,
  exerciseSolution,
  feedbackPage,
  judgeCheck,
  marksCsv,
  markSubmission,
  nameMismatches,
  sortSubmissions,
};
