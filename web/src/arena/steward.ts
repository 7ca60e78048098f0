import type { Design } from "../generated/Design";
import type { venueService } from "../workers/arena-service";
import { Engines } from "../workers/engines";
import type { Service } from "../workers/service";

/** Work is bounded by ticks and budgets, so only a worker that has hung takes this long. */
const PATIENCE_MS = 300_000;

/** A worker for tournaments. It is sent a design once, and again only if it has lost it or had another. */
export class Steward {
  readonly engines = new Engines(PATIENCE_MS);
  private hosted: { design: Design; generation: number; ready: Promise<void> } | null = null;

  async ask<Method extends keyof typeof venueService>(
    design: Design,
    method: Method,
    ...parameters: Parameters<Service[Method]>
  ): Promise<ReturnType<Service[Method]>> {
    const { engines } = this;
    if (this.hosted?.design !== design || this.hosted.generation !== engines.generation)
      this.hosted = { design, generation: engines.generation, ready: engines.call("host", design) };
    // Both calls go at once, so that no other design comes between them.
    const [, answer] = await Promise.all([this.hosted.ready, engines.call(method, ...parameters)]);
    return answer;
  }

  stop(): void {
    this.engines.stop("Cancelled.");
  }
}

/** Checks, reports and prints, so that neither the games nor a game being watched wait for it. */
export const clerk = new Steward();
