import { signal } from "@preact/signals";
import type { Glimpse } from "../generated/Glimpse";
import type { Moment } from "../generated/Moment";
import type { Scenario } from "../generated/Scenario";
import type { Standings } from "../generated/Standings";
import type { Timeline } from "../generated/Timeline";
import type { Escort } from "../timeline/driver";
import type { Player } from "../timeline/player";
import type { Picture } from "../timeline/reel";
import { engines } from "../workers/engines";

/**
 * The compared runs, which the worker plays beside the session's own. That one keeps the time and takes the user's
 * inputs. Each of its moments is shown only with a glimpse of every column, so the columns cannot drift apart.
 */
export class Lineup implements Escort {
  readonly standings = signal<Standings | null>(null);
  private readonly glimpses = new WeakMap<Moment, Map<string, Glimpse | undefined>>();
  private cast: { scenario: Scenario; agent: number; minds: string[]; generation: number } | null = null;
  private isClosed = false;
  private readonly stopFollowing: () => void;

  constructor(private readonly player: Player) {
    this.stopFollowing = player.layout.compared.subscribe(() => player.session.accompany(this));
  }

  close(): void {
    this.isClosed = true;
    this.stopFollowing();
    this.player.session.accompany(null);
    engines.call("closeLineup").catch(() => null);
  }

  glimpse(mind: string, moment: Moment | undefined): Glimpse | undefined {
    return moment && this.glimpses.get(moment)?.get(mind);
  }

  /** The session's picture, as one mind has it. */
  picture(mind: string): Picture | null {
    const picture = this.player.reel.picture.value;
    const current = this.glimpse(mind, picture?.current)?.sight;
    if (!picture || !current) return null;
    const previous = this.glimpse(mind, picture.previous)?.sight ?? current;
    return {
      ...picture,
      previous: { ...picture.previous, frame: previous.frame, intents: previous.intents },
      current: { ...picture.current, frame: current.frame, intents: current.intents },
    };
  }

  async seek(
    scenario: Scenario,
    agent: number,
    tick: number,
    own: Promise<Moment | number>,
  ): Promise<Moment | number> {
    const minds = this.player.layout.compared.peek();
    const [moment, , glimpses] = await Promise.all([
      own,
      this.recast(scenario, agent, minds),
      engines.call("seekLineup", tick),
    ]);
    if (typeof glimpses === "number")
      return typeof moment === "number" ? Math.min(moment, glimpses) : glimpses;
    if (typeof moment !== "number")
      this.glimpses.set(moment, new Map(minds.map((mind, at) => [mind, glimpses[at]])));
    return moment;
  }

  lookAhead(): Promise<boolean> {
    return engines.call("surveyLineup");
  }

  async timeline(): Promise<Timeline | null> {
    const standings = await engines.call("standings");
    this.standings.value = standings;
    return this.isClosed ? null : (standings?.timeline ?? null);
  }

  private async recast(scenario: Scenario, agent: number, minds: string[]): Promise<void> {
    const [{ cast }, { generation }] = [this, engines];
    if (
      cast?.scenario === scenario &&
      cast.agent === agent &&
      cast.minds === minds &&
      cast.generation === generation
    )
      return;
    this.cast = { scenario, agent, minds, generation };
    await engines.call("castLineup", scenario, agent, minds).catch((error: unknown) => {
      // A mind that stops the worker in its first tick would do so at every try.
      this.player.layout.compared.value = [];
      throw error;
    });
  }
}
