import type { ArenaEntry } from "../generated/ArenaEntry";
import type { Scenario } from "../generated/Scenario";
import { engines } from "../workers/engines";
import { refusal } from "../workers/refusal";
import { Arena, type Tab, TABS } from "./arena";
import { formOf, isSameMind } from "./form";
import { passing } from "./passage";
import { load } from "./shelf";

/** The one that was last shown. It is still there when the user comes back from a game. */
let last: Arena | null = null;

/** The tournament at `#tournament=PRESET`, or with `&saved=KEY` one that this browser has saved. */
export async function arenaAt(hash: string): Promise<Arena> {
  const [fields, { scenario }] = [new URLSearchParams(hash.slice(1)), passing];
  const [id, key, tab] = [fields.get("tournament") ?? "", fields.get("saved"), fields.get("tab") ?? ""];
  passing.scenario = null;
  await engines.overtake();
  if (key === null || last?.key.value !== key) {
    const [presets, found] = await Promise.all([
      engines.call("listPresets"),
      key === null ? null : load(key),
    ]);
    const preset = presets.find((each) => each.id === id) ?? (id === "" ? presets[0] : undefined);
    if (!preset)
      throw refusal(`there is no tournament “${id}”`, `try ${presets.map((it) => it.id).join(", ")}`);
    if (key !== null && !found)
      throw refusal("this tournament is not saved in this browser", "ask for its files or its results");
    last?.run.value?.cancel();
    const designs = presets.map(({ design }) => design);
    const offered = last?.design.value.world === preset.design.world ? last.offered.value : [];
    last = new Arena(presets, preset.id, found?.[0].form ?? formOf(preset.design, designs));
    last.offered.value = offered;
    if (found) last.restore(...found);
  }
  const arena = last;
  arena.tab.value = arena.run.value ? (Object.hasOwn(TABS, tab) ? (tab as Tab) : "findings") : "set-up";
  if (scenario) arena.offered.value = await editedMinds(scenario, arena);
  return arena;
}

/** Those that are neither as its example has them nor among the contestants. */
async function editedMinds(scenario: Scenario, arena: Arena): Promise<ArenaEntry[]> {
  const example = (await engines.call("examples")).find(({ id }) => id === scenario.origin?.id);
  const known = example ? await engines.call("listEntries", example.scenario) : [];
  known.push(...arena.form.value.contestants.map(({ item }) => item));
  return (await engines.call("listEntries", scenario))
    .filter((mind) => !known.some((other) => isSameMind(mind, other)))
    .map((mind) => ({ ...mind, name: `My ${mind.name}` }));
}
