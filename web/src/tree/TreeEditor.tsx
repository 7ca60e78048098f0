import type { JSX } from "preact";
import type { Player } from "../timeline/player";

export function TreeEditor({ file }: { player: Player; file: string }): JSX.Element {
  return <p>{file}</p>;
}
