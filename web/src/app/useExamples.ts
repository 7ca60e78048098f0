import { useEffect, useState } from "preact/hooks";
import type { Example } from "../generated/Example";
import { engines } from "../workers/engines";

/** Empty until they are wanted and the engines have answered. Null if those cannot. */
export function useExamples(areWanted = true): Example[] | null {
  const [examples, setExamples] = useState<Example[] | null>([]);
  useEffect(() => {
    if (areWanted) engines.call("examples").then(setExamples, () => setExamples(null));
  }, [areWanted]);
  return examples;
}

export function groupsOf(examples: Example[]): [string, Example[]][] {
  const groups = [...new Set(examples.map(({ group }) => group))];
  return groups.map((group) => [group, examples.filter((example) => example.group === group)]);
}
