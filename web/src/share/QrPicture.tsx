import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import type { QrCode } from "./qr";

/** Black on white in either theme, which is what cameras read best. */
export function QrPicture({ code: { size, path } }: { code: QrCode }): JSX.Element {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

interface Props {
  code: QrCode;
  title: string;
  onClose: () => void;
}

/** It fills the window, and the whole screen where the browser allows that. */
export function QrScreen({ code, title, onClose }: Props): JSX.Element {
  const [dialog, screen] = [useRef<HTMLDialogElement>(null), useRef<HTMLDivElement>(null)];
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (document.fullscreenEnabled) screen.current?.requestFullscreen().catch(() => null);
    // In full screen, Escape goes to the browser.
    const leave = (): unknown => document.fullscreenElement ?? close();
    document.addEventListener("fullscreenchange", leave);
    return () => document.removeEventListener("fullscreenchange", leave);
  }, []);
  return (
    <dialog ref={dialog} class="qr-screen" aria-label="QR code" onClose={onClose}>
      <div ref={screen}>
        <QrPicture code={code} />
        <p>{title}</p>
        <IconButton icon="close" label="Close the QR code" shortcut="Esc" onClick={close} />
      </div>
    </dialog>
  );
}
