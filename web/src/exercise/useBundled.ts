import { useEffect, useState } from "preact/hooks";
import type { BundledExercise } from "../generated/BundledExercise";
import { engines } from "../workers/engines";

/** Empty until the engines have answered. */
export function useBundled(): BundledExercise[] {
  const [exercises, setExercises] = useState<BundledExercise[]>([]);
  useEffect(() => void engines.call("bundledExercises").then(setExercises, () => null), []);
  return exercises;
}
