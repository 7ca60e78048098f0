import type { Diagnostic } from "../generated/Diagnostic";

/** The input was bad, and nothing else is wrong. */
export class Refusal extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
  }
}

export const refusal = (message: string, hint: string): Refusal =>
  new Refusal([{ severity: "error", message, hint, location: null }]);
