import type { JSX } from "preact";
import { Icon } from "../../../app/Icon";
import type { SpyThing } from "../../../generated/SpyThing";
import type { SpyTool } from "../../../generated/SpyTool";
import type { SpyTrap } from "../../../generated/SpyTrap";
import { COSTUMES } from "../costumes";
import { EXIT } from "../house";
import { THINGS, TRAPS } from "../icons";
import { Sprite } from "../Sprite";

export interface Tool {
  label: string;
  tool: SpyTool;
  picture: JSX.Element;
}

const thing = (kind: SpyThing): Tool => ({
  label: kind,
  tool: { place: { thing: kind } },
  picture: <Sprite art={THINGS[kind]} />,
});

const trap = (kind: SpyTrap): Tool => ({
  label: kind,
  tool: { place: { trap: kind } },
  picture: <Sprite art={TRAPS[kind]} />,
});

const start = (place: "white" | "black", { head, hat } = COSTUMES[place === "white" ? 0 : 1]): Tool => ({
  label: place,
  tool: { place },
  picture: <Sprite art={[...head, ...hat]} box="-23 -39 46 46" />,
});

/** Each trap stands beside its remover. */
export const toolsFor = (items: SpyThing[]): Tool[] => [
  ...items.map(thing),
  thing("mallet"),
  trap("bomb"),
  thing("cutters"),
  trap("bucket"),
  thing("umbrella"),
  start("white"),
  start("black"),
  { label: "exit", tool: { place: "exit" }, picture: <Sprite art={EXIT} box="-58 -106 116 116" /> },
  { label: "empty room", tool: "empty", picture: <Icon name="close" /> },
  { label: "remove room", tool: "demolish", picture: <Icon name="bin" /> },
];

interface Props {
  tools: Tool[];
  chosen: Tool;
  onChoose: (label: string) => void;
}

export function Tools({ tools, chosen, onChoose }: Props): JSX.Element {
  return (
    <div class="palette" role="radiogroup" aria-label="Tool">
      {tools.map(({ label, picture }) => (
        <label key={label}>
          <input
            type="radio"
            name="house-tool"
            checked={label === chosen.label}
            onChange={() => onChoose(label)}
          />
          {picture}
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
