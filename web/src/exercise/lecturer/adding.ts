import type { Scenario } from "../../generated/Scenario";
import { newestFiles } from "../../timeline/hot-edits";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { asWritten } from "./copies";
import { inline } from "./toml";

/** The user's inputs to the world, as a check writes them. Edits and steering belong to one model, and stay out. */
export const disturbances = ({ inputs }: Scenario): { at: number; do: unknown }[] =>
  inputs.flatMap(({ tick, act }) => ("world" in act ? { at: tick, do: act.world } : []));

/** At the end of a file of checks. It fails, and changes nothing, if the exercise could not be read then. */
export async function addCheck(
  { session, layout }: Player,
  name: string,
  title: string,
  [key, value]: [string, string | number],
): Promise<void> {
  const { filesOf } = await import("../../editors/documents");
  const { kept } = session;
  const inputs = disturbances(kept).map((input) => `  ${inline(input)},\n`);
  const table =
    `[[checks]]\ntitle = ${inline(title)}\n${key} = ${inline(value)}\n` +
    (inputs.length > 0 ? `inputs = [\n${inputs.join("")}]\n` : "");
  const old = newestFiles(kept).find((file) => file.name === name)?.text;
  const insert = (old?.endsWith("\n") ? "\n" : "\n\n") + table;
  const changed =
    old === undefined
      ? await engines.call("addFile", kept, name, table)
      : {
          ...kept,
          files: kept.files.map((file) => (file.name === name ? { name, text: old + insert } : file)),
        };
  await engines.call("exerciseOutline", asWritten(changed));
  // In its editor, so that it can be undone there.
  const file = filesOf(session).find((each) => each.name === name);
  file?.change([{ from: file.text.peek().length, to: file.text.peek().length, insert }]);
  session.rearrange(changed, name);
  layout.file.value = name;
}
