import type { JSX } from "preact";
import { Icon } from "../app/Icon";

export function Notices({ notices }: { notices: string[] }): JSX.Element {
  return (
    <>
      {notices.map((notice) => (
        <p class="notice">
          <Icon name="warning" /> {notice}
        </p>
      ))}
    </>
  );
}
