import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pageAddress } from "../app/address";
import { Dialog } from "../app/Dialog";
import type { Link } from "../generated/Link";
import { formatTick } from "../timeline/format";
import { engines } from "../workers/engines";
import { frameSnippet, isPrivate } from "./snippet";

interface Props {
  link: Link;
  title: string;
  kit: string | null;
  onClose: () => void;
}

export function ShareDialog({ link, title, kit, onClose }: Props): JSX.Element {
  const [address, setAddress] = useState<string | Error | null>(null);
  useEffect(() => {
    engines
      .overtake()
      .then(() => engines.call("toFragment", link))
      .then((fragment) => setAddress(pageAddress(fragment)), setAddress);
  }, [link]);
  return (
    <Dialog title="Share this moment" onClose={onClose}>
      <p>
        The link holds your edits, what you did on the stage, and tick {formatTick(link.tick ?? 0)}. Nothing
        is sent to a server.
      </p>
      {address instanceof Error && <p role="alert">No link could be made: {address.message}</p>}
      {typeof address === "string" && (
        <>
          <Field label="Link" text={address} />
          <Field label="Stage only, for a slide or a course page" text={frameSnippet(address, title, kit)} />
          {isPrivate(address) && (
            <p class="notice">
              This address works only on your computer. To share it, publish the site first.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}

function Field({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("Copy");
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Frames and plain HTTP have no clipboard, but the text is selected.
      setOutcome("Press Ctrl+C");
    }
  };
  return (
    <div class="field">
      <label>
        {label}
        <input ref={input} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="primary" aria-live="polite" onClick={() => void copy()}>
        {outcome}
      </button>
    </div>
  );
}
