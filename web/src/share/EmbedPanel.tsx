import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyField } from "./CopyField";
import { type Choices, fieldsOf, firstChoices } from "./embed-choices";
import { Check, EmbedOptions } from "./EmbedOptions";
import { EmbedPreview } from "./EmbedPreview";
import { paintPoster } from "./poster";
import type { Sharing } from "./sharing";
import { HOSTS } from "./snippet";
import "./embed-panel.css";

/** A lecturer makes many embeds for one deck, so these last from one to the next. */
let habits: Partial<Choices> = {};

export function EmbedPanel(sharing: Sharing): JSX.Element {
  const { player, title, isHandout, addressWith } = sharing;
  const [choices, setChoices] = useState({ ...firstChoices(player, isHandout), ...habits });
  const choose = (changed: Partial<Choices>): void => {
    const next = { ...choices, ...changed };
    habits = { host: next.host, theme: next.theme, size: next.size, hasPoster: next.hasPoster };
    setChoices(next);
  };
  const host = HOSTS[choices.host];
  const [width, height] = choices.size ?? host.size;
  const address = addressWith(fieldsOf(choices, sharing));

  const [poster, setPoster] = useState<string | null>(null);
  const wantsPoster = choices.hasPoster && host.takesPoster;
  useEffect(
    () =>
      wantsPoster ? paintPoster(player, width / height, choices.theme ?? "light", setPoster) : undefined,
    [wantsPoster, width, height, choices.theme],
  );

  return (
    <div class="embed-panel">
      <EmbedOptions player={player} isHandout={isHandout} choices={choices} choose={choose} />
      <EmbedPreview address={address} width={width} height={height} />
      <div class="embed-host">
        <label class="setting">
          Paste into
          <select
            value={choices.host}
            onChange={(event) => choose({ host: event.currentTarget.value as Choices["host"] })}
          >
            {Object.entries(HOSTS).map(([id, { label }]) => (
              <option value={id}>{label}</option>
            ))}
          </select>
        </label>
        <Check
          label="With a poster, for PDFs and print"
          checked={wantsPoster}
          disabled={!host.takesPoster}
          onChange={(hasPoster) => choose({ hasPoster })}
        />
      </div>
      <CopyField
        label="Snippet"
        lines={3}
        text={host.snippet({ address, title, width, height, poster: wantsPoster ? poster : null })}
      />
      <p class="advice">{host.advice}</p>
    </div>
  );
}
