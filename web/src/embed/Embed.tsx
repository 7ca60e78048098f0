import type { JSX } from "preact";
import { pageAddress } from "../app/address";
import { Icon } from "../app/Icon";
import { Sentence } from "../inspectors/Sentence";
import { Stage } from "../stage/Stage";
import { Switches } from "../stage/Switches";
import type { Player } from "../timeline/player";
import { Transport } from "../timeline/Transport";
import "./embed.css";

/** The stage-only view, for a frame in a slide or a course page. */
export function Embed({ player }: { player: Player }): JSX.Element {
  const fields = location.hash.slice(1).split("&");
  const whole = pageAddress(
    fields.filter((field) => field !== "view=stage" && !field.startsWith("kit=")).join("&"),
  );
  return (
    <main class="embed">
      <h1 class="unseen">Planarium</h1>
      <Stage player={player} />
      <Switches session={player.session} />
      <div class="caption">
        <Sentence player={player} />
        <a class="button" href={whole} target="_blank" rel="noopener" aria-label="Open in Planarium">
          <Icon name="external" /> <span class="label">Open in Planarium</span>
        </a>
      </div>
      <Transport player={player} stepsInside={false} />
    </main>
  );
}
