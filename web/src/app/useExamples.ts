import { useEffect, useState } from "preact/hooks";
import type { Example } from "../generated/Example";
import { engines } from "../workers/engines";

/** Empty until the engines have answered. Null if they cannot. */
export function useExamples(): Example[] | null {
  const [examples, setExamples] = useState<Example[] | null>([]);
  useEffect(() => {
    engines.call("examples").then(setExamples, () => setExamples(null));
  }, []);
  return examples;
}
