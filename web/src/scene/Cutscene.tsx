import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { Scenario } from "../generated/Scenario";
import type { ScriptState } from "../generated/ScriptState";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { redirect } from "./directing";

export function SaveCutscene({ player }: { player: Player }): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const withScript = async (scenario: Scenario): Promise<Scenario | null> => {
    let script: string | null | false = false;
    while (script === false) script = await player.session.questions.ask("script");
    return script === null ? null : engines.call("playScript", scenario, script);
  };
  const save = (): void => {
    setSaving(true);
    void redirect(player, withScript).finally(() => setSaving(false));
  };
  return (
    <button
      type="button"
      class="link"
      title="Saves this run as a script, and plays that with replanning off"
      disabled={isSaving || player.isStale.value}
      onClick={save}
    >
      Save as cutscene
    </button>
  );
}

/** While a script takes the planners' place. */
export function Cutscene({ player, script }: { player: Player; script: ScriptState }): JSX.Element {
  const { file, mayReplan, fault } = script;
  // The editor turns to the line that broke.
  useEffect(() => {
    if (fault && !mayReplan) player.attention.value++;
  }, [fault?.tick, mayReplan]);
  const allow = (isAllowed: boolean): void => {
    const from = Math.max(0, (fault?.tick ?? player.session.target.peek() + 1) - 1);
    void redirect(player, (scenario) => engines.call("allowReplanning", scenario, isAllowed), { from });
  };
  const setAside = (): void =>
    void redirect(player, (scenario) => engines.call("playScript", scenario, null));
  const isStuck = fault !== null && !mayReplan;
  return (
    <div class={`cutscene ${isStuck ? "stuck" : ""}`} role="group" aria-label="Cutscene">
      <p role="status">
        <Icon name={fault ? "close" : "present"} />
        {fault ? (
          <span>
            The script broke at tick {formatTick(fault.tick)}, on{" "}
            <button type="button" class="link" onClick={() => player.pointAt(fault.lines)}>
              line {fault.lines.first}
            </button>
            . {mayReplan ? "The planners took over." : "Nobody may plan again."}
          </span>
        ) : (
          <span>
            <code>{file}</code> plays.{" "}
            {mayReplan ? "If it breaks, the planners take over." : "Move something to break it."}
          </span>
        )}
      </p>
      <button type="button" class={isStuck ? "primary" : "outlined"} onClick={() => allow(!mayReplan)}>
        {mayReplan ? "Turn replanning off" : "Let planners take over"}
      </button>
      <button type="button" class="link" onClick={setAside}>
        Back to planning
      </button>
    </div>
  );
}
