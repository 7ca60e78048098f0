import { batch, computed, effect, signal } from "@preact/signals";
import { NO_RULES, rulesOf } from "../editors/rules";
import type { Diagnostic } from "../generated/Diagnostic";
import type { ExerciseOutline } from "../generated/ExerciseOutline";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import type { Submission } from "../generated/Submission";
import { newestFiles } from "../timeline/hot-edits";
import type { Player } from "../timeline/player";
import { engines, Stopped } from "../workers/engines";
import { Refusal } from "../workers/refusal";
import { SHEET, sheetOf } from "./sheet";

/** As code, in a list. */
export const inWords = (names: string[]): string =>
  new Intl.ListFormat("en-GB").format(names.map((name) => `\`${name}\``));

interface Reading {
  outline: ExerciseOutline | null;
  errors: Diagnostic[];
}

/** It asks again if the worker is stopped meanwhile, as it is for a run that is stuck. */
async function outlineOf(scenario: Scenario, tries = 3): Promise<Reading> {
  try {
    return { outline: await engines.call("exerciseOutline", scenario), errors: [] };
  } catch (error) {
    if (error instanceof Stopped && tries > 1) return outlineOf(scenario, tries - 1);
    return { outline: null, errors: error instanceof Refusal ? error.diagnostics : [] };
  }
}

/** Someone's work on an exercise: what its sheet says, and which files are theirs to change. */
export class Attempt {
  /** The last that could be read. */
  readonly outline = signal<ExerciseOutline | null>(null);
  /** Why the sheet cannot be read as it is now. */
  readonly errors = signal<Diagnostic[]>([]);
  /** What a student was given. Null in the lecturer's copy. */
  readonly starter = signal<Scenario | null>(null);

  /** The user's own, whatever is being played. */
  readonly files = computed((): Source[] => newestFiles(this.player.session.kept));

  /** The files that students change. The manifest is one if the sheet opens a key of it. */
  readonly open = computed((): string[] => {
    const { edit = [], write = [] } = this.outline.value ?? {};
    const names = (this.starter.value?.files ?? this.files.value).map(({ name }) => name);
    const parts = [...edit, ...write].map((part) => (names.includes(part) ? part : (names[0] ?? part)));
    return [...new Set(parts)];
  });

  /** It changes when anything that the checks judge does. */
  readonly edition = computed((): string => {
    const counts = ({ name }: Source): boolean => !this.starter.value || this.open.value.includes(name);
    return JSON.stringify(this.files.value.filter(counts));
  });

  private readonly texts = computed(() => JSON.stringify(this.files.value));
  private readonly stopEffects: (() => void)[];
  private readings = 0;

  /** `began` is the scenario that was opened, unless the sheet was added to it later. */
  constructor(
    readonly player: Player,
    private readonly began: Scenario | undefined,
  ) {
    this.stopEffects = [this.texts.subscribe(() => void this.read()), effect(() => this.rule())];
  }

  /** The exercise, and the answer to it. A student's is judged by what they were given, as it will be marked. */
  get work(): [Scenario, Submission | null] {
    const starter = this.starter.peek();
    return starter ? [starter, { name: "", files: this.files.peek() }] : [this.player.session.kept, null];
  }

  close(): void {
    this.readings++;
    for (const stop of this.stopEffects) stop();
    rulesOf(this.player.session).value = NO_RULES;
  }

  private async read(): Promise<void> {
    const [reading, { began }, { kept }] = [++this.readings, this, this.player.session];
    const own = await outlineOf(kept);
    // A student's sheet is that of the starter, even while their manifest is broken.
    const given = began && sheetOf(began) === sheetOf(kept) ? await outlineOf(began) : null;
    if (reading !== this.readings) return;
    const manifest = kept.files[0]?.name;
    const isLecturers =
      own.outline?.hasSecrets ?? own.errors.some(({ location }) => location && location.file !== manifest);
    const isStudent = given?.outline?.hasSecrets === false && !isLecturers;
    const [{ outline, errors }, isFirst] = [isStudent ? given : own, this.outline.peek() === null];
    batch(() => {
      this.starter.value = isStudent && began ? began : null;
      this.outline.value = outline ?? this.outline.peek();
      this.errors.value = errors;
    });
    if (isFirst && isStudent) this.player.layout.file.value ??= this.open.peek()[0] ?? null;
  }

  private rule(): void {
    const { session } = this.player;
    const [starter, open, detour] = [this.starter.value, this.open.value, session.detour.value];
    const given = starter?.files.map(({ name }) => name) ?? [];
    const whyLocked = (name: string): string | null => {
      if (!open.includes(name) && given.includes(name))
        return `Locked: this file is part of the question. Your work goes in ${inWords(open)}.`;
      const isLent = detour && !detour.shared.includes(name);
      return isLent ? "Locked while a check's run is on show. Go back to your own run to edit." : null;
    };
    // The run reports those of the manifest.
    const manifest = this.files.peek()[0]?.name;
    const errors = this.errors.value.filter(({ location }) => location?.file !== manifest);
    const hidden = starter ? SHEET : undefined;
    rulesOf(session).value = { title: this.outline.value?.title, whyLocked, given, hidden, errors };
  }
}
