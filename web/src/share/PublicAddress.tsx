import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import { choosePage, chosenPage, pageFrom, publicPage, reachOf } from "./public-address";

const WARNINGS = {
  disk: "This address is a file on your computer, so nobody else can open it.",
  computer: "This address points at your own computer, so nobody else can open it.",
  network: "This address works only on your local network.",
  anyone: null,
};

/** Says where links point, warns if others cannot follow them there, and lets the user point them elsewhere. */
export function PublicAddress(): JSX.Element {
  const [isEditing, setEditing] = useState<boolean | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (isEditing === false ? button.current?.focus() : undefined), [isEditing]);
  if (isEditing) return <AddressForm onDone={() => setEditing(false)} />;
  const warning = WARNINGS[reachOf(publicPage.value)];
  return (
    <p class={`public-address ${warning ? "notice" : ""}`}>
      {warning && <Icon name="warning" />}
      <span>{warning ?? `Links point at ${publicPage.value}`}</span>
      <button
        ref={button}
        type="button"
        class={warning ? "outlined" : "link"}
        onClick={() => setEditing(true)}
      >
        {chosenPage.value === null ? "Set" : "Change"} the public address
      </button>
    </p>
  );
}

function AddressForm({ onDone }: { onDone: () => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const submit = (event: TargetedEvent): void => {
    event.preventDefault();
    const text = input.current?.value.trim() ?? "";
    const page = pageFrom(text);
    setWrong(page === null);
    if (page === null && text !== "") return;
    choosePage(page);
    onDone();
  };
  return (
    <form class="address-form" onSubmit={submit}>
      <div class="field">
        <label>
          Public address
          <input
            ref={input}
            inputMode="url"
            spellcheck={false}
            placeholder="https://example.org/planarium/"
            defaultValue={chosenPage.peek() ?? ""}
            aria-invalid={isWrong}
            aria-describedby="address-help"
          />
        </label>
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" onClick={onDone}>
          Cancel
        </button>
      </div>
      <p id="address-help" class={isWrong ? "notice" : "aside"} aria-live="polite">
        {isWrong
          ? "That is not a web address. It must begin with https:// or http://, and have no password in it."
          : "Where Planarium is published. This browser remembers it. Leave it empty for this page's own."}
      </p>
    </form>
  );
}
