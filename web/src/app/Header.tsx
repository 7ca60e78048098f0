import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./Icon";
import { Mishap } from "./Mishap";
import { switchTheme, theme } from "./theme";
import "./unfinished";

interface Props {
  children?: ComponentChildren;
  tools?: ComponentChildren;
}

export function Header({ children, tools }: Props): JSX.Element {
  const isDark = theme.value === "dark";
  return (
    <>
      <header class="header">
        <a class="brand" href="#" aria-label="Planarium: all examples">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="9" fill="#0b7a70" />
            <path d="M16 9L9 23M16 9l7 14" stroke="#fff" stroke-width="2.4" />
            <circle cx="16" cy="9.5" r="3.8" fill="#fff" />
            <circle cx="9.5" cy="22.5" r="3.3" fill="#fff" />
            <circle cx="22.5" cy="22.5" r="4" fill="#f7cb47" />
          </svg>
          <span>Planarium</span>
        </a>
        {children}
        <div class="tools">
          {tools}
          <IconButton
            icon={isDark ? "sun" : "moon"}
            label={isDark ? "Light theme" : "Dark theme"}
            onClick={switchTheme}
          />
        </div>
      </header>
      <Mishap />
    </>
  );
}
