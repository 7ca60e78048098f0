import type { JSX } from "preact";

/** Outlines on a grid of 24. Those that end in `z` are filled too. */
const paths = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7 5.5h2.5v13H7zM14.5 5.5H17v13h-2.5z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  start: "M6 6v12M18 6.5v11L10 12z",
  end: "M18 6v12M6 6.5v11L14 12z",
  over: "M4 14a8.5 8.5 0 0 1 15.5-2M20 6.5V12h-5.5M12 18v.1",
  beyond: "M6 19v-6a5 5 0 0 1 5-5h8M15 4l4 4-4 4",
  into: "M12 4v10M7.5 10l4.5 4.5 4.5-4.5M6 19.5h12",
  out: "M12 15V5M7.5 9L12 4.5 16.5 9M6 19.5h12",
  share:
    "M10 14a4 4 0 0 0 5.7 0l3.3-3.3a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1-1",
  present: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 19v.1",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  check: "M5 12.5l4.5 4.5L19 7.5",
  ring: "M12 6.5a5.5 5.5 0 1 0 .01 0",
  dot: "M12 8a4 4 0 1 0 .01 0z",
  "next-stop": "M2.5 12h9M8 8l4 4-4 4M18.5 9.5a2.5 2.5 0 1 0 .01 0",
  "last-stop": "M21.5 12h-9M16 8l-4 4 4 4M5.5 9.5a2.5 2.5 0 1 0 .01 0",
  warning: "M12 4L3 19.5h18L12 4M12 10.5v4M12 17v.1",
  bolt: "M13.5 3L6 13.5h5L10.5 21 18 10.5h-5z",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19 4 20M14 6.5l3.5 3.5",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  folder: "M3.5 19V5.5h6l2 2.5h9v11h-17",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 16v4h14v-4",
  copy: "M9 9h11v11H9V9M5 15H4V4h11v1",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  sources: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  stage: "M3.5 5h17v14h-17V5M3.5 16l5-5 5 5 3-3 4 4",
  inspector: "M4 6h.1M8 6h12M8 12h.1M12 12h8M8 18h.1M12 18h8",
  trophy:
    "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0V4M7.5 6H4v1.5A3.5 3.5 0 0 0 7.5 11M16.5 6H20v1.5a3.5 3.5 0 0 1-3.5 3.5M12 14v6M8.5 20h7",
  lock: "M6 11h12v9H6v-9M8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  compare: "M3.5 5h7v14h-7V5M13.5 5h7v14h-7V5",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} fill={paths[name].endsWith("z") ? "currentColor" : "none"} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Writes the label beside the icon, where there is room. */
  labelled?: boolean;
  /** Added to the tooltip. */
  shortcut?: string;
  disabled?: boolean;
  class?: string;
  "aria-expanded"?: boolean;
  /** Unlike `disabled`, it lets the button keep the focus. */
  "aria-disabled"?: boolean;
}

export function IconButton({ icon, label, labelled, shortcut, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" aria-label={label} title={shortcut ? `${label} (${shortcut})` : label} {...rest}>
      <Icon name={icon} />
      {labelled && <span class="label">{label}</span>}
    </button>
  );
}
