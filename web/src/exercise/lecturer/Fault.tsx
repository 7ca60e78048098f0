import type { JSX } from "preact";
import type { Notice } from "../../app/files/notices";
import { Told } from "../../app/files/Told";

export function Fault({ notice }: { notice: Notice | null }): JSX.Element | null {
  return (
    notice && (
      <p class="notice" role="alert">
        <Told notice={notice} />
      </p>
    )
  );
}
