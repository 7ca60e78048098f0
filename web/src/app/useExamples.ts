import { useEffect, useState } from "preact/hooks";
import type { Example } from "../generated/Example";
import { engines } from "../workers/engines";
import { noticeOf } from "./notices";

/** Empty until they are wanted and the engines have answered. If those cannot, it is the reason. */
export function useExamples(areWanted = true): Example[] | string {
  const [examples, setExamples] = useState<Example[] | string>([]);
  useEffect(() => {
    if (areWanted)
      engines.call("examples").then(setExamples, (error: unknown) => setExamples(noticeOf(error).message));
  }, [areWanted]);
  return examples;
}

export function groupsOf(examples: Example[] | string): [string, Example[]][] {
  if (typeof examples === "string") return [];
  const groups = [...new Set(examples.map(({ group }) => group))];
  return groups.map((group) => [group, examples.filter((example) => example.group === group)]);
}
