import { computed, effect, signal, untracked } from "@preact/signals";
import type { Breakpoint } from "../generated/Breakpoint";
import type { BreakpointReview } from "../generated/BreakpointReview";
import type { Finding } from "../generated/Finding";
import type { Quest } from "../generated/Quest";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { type BreakpointList, breakpointsOf } from "./list";

/** A hunt that is over sooner than this shows no progress. */
const PATIENCE_MS = 200;

type Hit = Extract<Finding, { kind: "hit" }>;

/** Takes the player to where a breakpoint is hit. The worker does the looking, a slice a call. */
export class Hunter {
  readonly list: BreakpointList;
  /** The worker's last word on the list, with what else there is to stop on. */
  readonly review = signal<BreakpointReview | null>(null);
  /** Whether that is wanted even for an empty list. */
  readonly isListOpen = signal(false);
  /** The ids of the breakpoints that are hit at the moment on show. */
  readonly hit = signal<number[]>([]);
  /** Stands for the hunt under way. */
  private hunt: object | null = null;
  private needsReview = false;
  private readonly stopEffects: (() => void)[];

  constructor(private readonly player: Player) {
    const { session } = player;
    this.list = breakpointsOf(session);
    const outline = computed(() => session.view.value?.outline);
    const wishes = computed(() =>
      JSON.stringify(this.list.entries.value.map((it) => [it.id, it.breakpoint])),
    );
    const step = computed(() => player.inside.value?.index);
    this.stopEffects = [
      effect(() => {
        const isWanted = wishes.value !== "[]" || this.isListOpen.value;
        this.needsReview = isWanted && outline.value !== undefined && !player.isStale.value;
        if (this.needsReview)
          untracked(() => void this.place((asked) => session.questions.ask("reviewBreakpoints", asked)));
      }),
      effect(() => void (session.gate = this.list.hasAnyOn ? this.gate : null)),
      // What is said while the run plays is not about any one tick.
      session.view.subscribe(() => player.isPlaying.peek() || this.leave()),
      ...[step, player.isPlaying].map((each) => each.subscribe(() => this.leave())),
      wishes.subscribe(() => this.endHunt()),
    ];
  }

  /** To the next hit or the last, by default at the depth on show. */
  async run(isBackward: boolean, depth?: "ticks" | "inside"): Promise<void> {
    const { list, player } = this;
    if (this.hunt) return;
    player.isPlaying.value = false;
    const { questions } = player.session;
    await questions.settled();
    // One that was set a moment ago counts too.
    if (this.needsReview) await this.place((asked) => questions.ask("reviewBreakpoints", asked));
    const [moment, step, { armed }] = [player.session.view.peek()?.moment, player.inside.peek()?.index, list];
    if (!moment) return;
    if (armed.length === 0) {
      list.note.value = { text: "No breakpoint is on. Click a line's number to set one.", tone: "plain" };
      return;
    }
    const reachesInside = armed.some(({ verdict }) => verdict.reachesInside);
    const isInside = reachesInside && (depth ? depth === "inside" : step !== undefined);
    const from = { tick: moment.tick, agent: moment.agent, step: step ?? null };
    const quest = { breakpoints: armed.map((it) => it.breakpoint), from, isBackward, isInside, until: null };
    const finding = await this.follow(quest);
    if (finding?.kind === "hit") return this.land(finding, armed);
    if (!finding) return;
    const where = isInside ? "in the thinking " : "";
    const span = isBackward
      ? "back to the start"
      : `up to the end, at tick ${finding.tick.toLocaleString("en")}`;
    const offer = {
      label: isInside ? "Look between ticks" : "Look inside the thinking",
      take: () => void this.run(isBackward, isInside ? "ticks" : "inside"),
    };
    const text = `No breakpoint is hit ${where}from here ${span}.`;
    list.note.value = { text, tone: "plain", offer: reachesInside && !depth ? offer : undefined };
  }

  close(): void {
    for (const stop of this.stopEffects) stop();
    this.hunt = this.player.session.gate = null;
  }

  /** A hunt, and what is said of it, belong to one moment. */
  private leave(): void {
    this.hunt = this.list.note.value = null;
    if (this.hit.peek().length > 0) this.hit.value = [];
  }

  private endHunt(): void {
    if (this.hunt) this.hunt = this.list.note.value = null;
  }

  private async place(ask: (breakpoints: Breakpoint[]) => Promise<BreakpointReview | null>): Promise<void> {
    const asked = this.list.entries.peek().map((entry) => entry.breakpoint);
    const review = await ask(asked);
    if (!review || this.player.isStale.peek()) return;
    this.needsReview = this.list.entries.peek().some(({ breakpoint }) => !asked.includes(breakpoint));
    this.review.value = review;
    this.list.settle(asked, review);
  }

  /** Null if it was cancelled. */
  private async follow(quest: Quest): Promise<Finding | null> {
    const [{ session }, { note }] = [this.player, this.list];
    const [hunt, startedAt] = [(this.hunt = {}), performance.now()];
    const offer = { label: "Cancel", take: () => this.endHunt() };
    for (;;) {
      const finding = await session.questions.ask("hunt", quest);
      if (hunt !== this.hunt) return null;
      if (finding?.kind !== "looking") {
        this.endHunt();
        return finding;
      }
      // The worker is answering, so the stage need not offer to stop it by force.
      session.waitingSince.value = performance.now();
      const text = `Looking for a breakpoint, at tick ${finding.tick.toLocaleString("en")}…`;
      if (performance.now() > startedAt + PATIENCE_MS) note.value = { text, tone: "busy", offer };
    }
  }

  /** Play looks through the ticks that it is about to pass, and ends at a hit among them. */
  private readonly gate = async (playback: number, agent: number, until: number): Promise<number> => {
    // Questions wait until the run has caught up, which at a high speed it may never do.
    if (this.needsReview)
      await this.place((asked) => engines.call("reviewBreakpoints", playback, agent, asked));
    const [{ player }, { armed }] = [this, this.list];
    const from = { tick: player.session.view.peek()?.moment.tick ?? until, agent, step: null };
    const quest = {
      breakpoints: armed.map((it) => it.breakpoint),
      from,
      isBackward: false,
      isInside: false,
      until,
    };
    while (player.isPlaying.peek() && from.tick < until) {
      const finding = await engines.call("hunt", playback, agent, quest);
      if (finding.kind === "nothing" || !player.isPlaying.peek()) break;
      if (finding.kind === "looking") continue;
      void this.land(finding, armed);
      return finding.at.tick;
    }
    return until;
  };

  private async land({ at: { tick, agent, step }, causes }: Hit, armed: { id: number }[]): Promise<void> {
    const [{ player }, { session }] = [this, this.player];
    const before = session.view.peek()?.moment;
    if (agent !== before?.agent) player.select(agent);
    const isHere = agent === before?.agent && tick === before.tick && player.inside.peek() !== null;
    if (step === null) player.seek(tick);
    else if (isHere) player.showThought(step);
    else await player.stepInto(tick, { step });
    await session.questions.settled();
    const view = session.view.peek();
    if (view?.moment.tick !== tick || player.isPlaying.peek()) return;
    // Inside a tick, the step lights its own source.
    const lines = step === null && causes.find((cause) => cause.lines)?.lines;
    if (lines) player.pointAt(lines);
    const who = view.outline.agents.length > 1 ? ` for ${view.outline.agents[agent]}` : "";
    this.hit.value = causes.flatMap(({ breakpoint }) => armed[breakpoint]?.id ?? []);
    this.list.note.value = {
      text: `Breakpoint${who}: ${causes.map((it) => it.clause).join("; ")}`,
      tone: "hit",
    };
  }
}
