import { signal } from "@preact/signals";
import { type Notice, noticeOf } from "../app/notices";
import { counted } from "../app/words";
import type { ArenaGame } from "../generated/ArenaGame";
import type { ArenaReport } from "../generated/ArenaReport";
import type { Design } from "../generated/Design";
import { designOf, type Form } from "./form";
import { type Hand, playAll } from "./pool";
import { saveGames } from "./shelf";
import { clerk, Steward } from "./steward";

/** Between two reports while games come in. A slow report waits longer, to leave the cores to the games. */
const [LEAST_REST_MS, REST_FOR_WORK] = [600, 6];

/** The pace is not told until it has been watched for this long. */
const PACE_MS = 1500;

/** The games of one design: those that have been played, the workers that play more, and the report so far. */
export class Run {
  design: Design;
  readonly played = signal(0);
  /** With the games that it is of, by number. */
  readonly results = signal<{ report: ArenaReport; games: ArenaGame[] } | null>(null);
  readonly isRunning = signal(false);
  readonly secondsLeft = signal<number | null>(null);
  readonly trouble = signal<Notice | null>(null);

  private readonly games = new Map<number, ArenaGame>();
  private life = new AbortController();
  private isReporting = false;
  private endRest: (() => void) | undefined;

  constructor(
    readonly key: string,
    public form: Form,
    readonly fingerprint: string,
    readonly total: number,
    games: ArenaGame[],
  ) {
    this.design = designOf(form);
    this.take(games);
  }

  get isWhole(): boolean {
    return this.played.value === this.total;
  }

  get all(): ArenaGame[] {
    return [...this.games.values()].sort((one, other) => one.index - other.index);
  }

  add(games: ArenaGame[]): void {
    this.take(games);
    void saveGames(this.key, games);
  }

  /** Plays the games that are missing. */
  async play(workers: number): Promise<void> {
    this.cancel();
    const { signal } = (this.life = new AbortController());
    const due = Array.from({ length: this.total }, (_, index) => index).filter((it) => !this.games.has(it));
    const hands = due.slice(0, workers).map(() => this.hand());
    [this.isRunning.value, this.trouble.value] = [true, null];
    if (await this.isOutdated()) {
      this.trouble.value = {
        message: "another version of Planarium played these games",
        hint: "run the set-up again",
      };
      this.cancel();
    }
    let [since, timed, failures] = [0, 0, 0];
    await playAll(due, hands, signal, {
      onPlayed: (game) => {
        this.add([game]);
        // From the first game's end, since starting the workers is no part of the pace.
        if (timed++ === 0) since = performance.now();
        const spent = performance.now() - since;
        if (spent > PACE_MS) this.secondsLeft.value = (spent / 1000 / (timed - 1)) * (due.length - timed);
      },
      onFailed: (index, error) => {
        const which =
          ++failures === 1 ? `game ${index}` : `${counted(failures, "game")}, such as game ${index},`;
        this.trouble.value = { message: `${which} could not be played`, hint: noticeOf(error).message };
      },
    });
    if (!signal.aborted) this.cancel();
  }

  cancel(): void {
    this.life.abort();
    [this.isRunning.value, this.secondsLeft.value] = [false, null];
    this.endRest?.();
  }

  private async isOutdated(): Promise<boolean> {
    const outlook = await clerk.ask(this.design, "outlook").catch(() => null);
    return outlook !== null && outlook.fingerprint !== this.fingerprint;
  }

  private hand(): Hand<ArenaGame> {
    const [steward, { design }] = [new Steward(), this];
    return {
      async play(index) {
        const game = await steward.ask(design, "playGame", index);
        if (!game)
          throw new Error("This page may not start a worker. Download the files, and use the command.");
        return game;
      },
      stop: () => steward.stop(),
    };
  }

  private take(games: ArenaGame[]): void {
    for (const game of games) this.games.set(game.index, game);
    this.played.value = this.games.size;
    void this.report();
  }

  private async report(): Promise<void> {
    if (this.isReporting) return;
    this.isReporting = true;
    try {
      while (this.results.peek()?.games.length !== this.games.size) {
        const [games, start] = [this.all, performance.now()];
        this.results.value = { games, report: await clerk.ask(this.design, "reportOn", games) };
        if (!this.isRunning.peek()) continue;
        await new Promise<void>((resolve) => {
          this.endRest = resolve;
          setTimeout(resolve, Math.max(LEAST_REST_MS, REST_FOR_WORK * (performance.now() - start)));
        });
      }
    } catch (error) {
      this.trouble.value = { message: "the report could not be made", hint: noticeOf(error).message };
    }
    this.isReporting = false;
  }
}
