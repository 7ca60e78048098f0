import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download, fileName } from "../app/download";
import { Icon } from "../app/Icon";
import { type Notice, noticeOf } from "../app/notices";
import { Fault } from "../app/Told";
import { hasSecrets } from "../exercise/sheet";
import type { Link } from "../generated/Link";
import { formatTick } from "../timeline/format";
import { engines } from "../workers/engines";
import { CopyField } from "./CopyField";
import { hostsThatCut } from "./length";
import { qrCode } from "./qr";
import { QrPicture, QrScreen } from "./QrPicture";
import type { Sharing } from "./sharing";

const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export function LinkPanel({ title, link, isHandout, addressWith }: Sharing): JSX.Element {
  const address = addressWith();
  const code = useMemo(() => qrCode(address), [address]);
  const [fillsScreen, setFillsScreen] = useState(false);
  const step = link.step === undefined ? "" : `, step ${formatTick(link.step + 1)}`;
  return (
    <>
      {isHandout ? (
        <p>Opens the exercise at its start. Nothing is sent to a server.</p>
      ) : (
        <p>
          Opens at <b>{`tick ${formatTick(link.tick ?? 0)}${step}`}</b>
          {link.url === undefined ? (
            ", with your edits and inputs. Nothing is sent to a server."
          ) : (
            <>
              {" of "}
              <code>{link.url}</code>, which must stay where it is.
            </>
          )}
        </p>
      )}
      <div class="link-field">
        <CopyField label="Link" text={address} />
        <Length address={address} />
      </div>
      <div class="other-ways">
        {code && <QrPicture code={code} />}
        <section>
          <h3>QR code</h3>
          <p>
            {!code
              ? "This link is too long for one."
              : code.isDense
                ? "It is too dense to scan from a back row. A hosted scenario file has a shorter link."
                : "For a room to follow along."}
          </p>
          {code && (
            <button type="button" class="outlined" onClick={() => setFillsScreen(true)}>
              <Icon name="present" /> Fill the screen
            </button>
          )}
        </section>
        <ScenarioFile link={link} title={hasSecrets(link.scenario) ? `secret ${title}` : title} />
      </div>
      {fillsScreen && code && <QrScreen code={code} title={title} onClose={() => setFillsScreen(false)} />}
    </>
  );
}

function Length({ address }: { address: string }): JSX.Element {
  const [length, cutters] = [`${address.length.toLocaleString("en")} characters`, hostsThatCut(address)];
  if (cutters.length === 0) return <p class="aside">{length}: short enough for mail, chat and documents.</p>;
  return (
    <p class="notice">
      <Icon name="warning" /> {length}: {list(cutters)} would cut it. Send the scenario file there.
    </p>
  );
}

function ScenarioFile({ link, title }: { link: Link; title: string }): JSX.Element {
  const [fault, setFault] = useState<Notice | null>(null);
  const name = `${fileName(title)}.planarium.json`;
  const save = async (): Promise<void> =>
    download(name, await engines.call("toScenarioFile", link), "application/json");
  return (
    <section>
      <h3>Scenario file</h3>
      <p>
        The same, as one file to attach. Hosted beside the page, it opens with <code>#url={name}</code>.
      </p>
      <button
        type="button"
        class="outlined"
        onClick={() => void save().catch((error: unknown) => setFault(noticeOf(error)))}
      >
        <Icon name="download" /> Download the file
      </button>
      <Fault notice={fault} />
    </section>
  );
}
