// Ways round what a sandboxed frame forbids.

import { type ComponentChildren, render } from "preact";
import { Dialog } from "../../app/Dialog";
import { CopyField } from "../../share/CopyField";
import "../../app/dialog.css";

export function explainTab(address: string): void {
  show(
    "Open it in a new tab",
    <>
      <p>This frame may not open tabs. Copy the address, and paste it into one.</p>
      <CopyField label="Address" text={address} />
    </>,
  );
}

export function explainDownload(name: string, content: BlobPart): void {
  const isText = typeof content === "string";
  show(
    "If nothing was saved",
    <>
      <p>
        This frame may not be allowed to save {name}.{" "}
        {isText ? "Copy its text instead." : "Open the scenario in a tab of its own, and save it there."}
      </p>
      {isText && <CopyField label={name} text={content} lines={5} />}
    </>,
  );
}

function show(title: string, content: ComponentChildren): void {
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(
    <Dialog title={title} onClose={close}>
      {content}
    </Dialog>,
    holder,
  );
}
