import type { JSX } from "preact";
import type { Layout } from "../app/layout";
import { Tabs } from "../app/Tabs";
import type { InspectorTab } from "../app/view";
import { capital } from "../app/words";

/** The one that the view asks for, if this inspector has it, or else the first. */
export const toolOf = (layout: Layout, tools: InspectorTab[]): InspectorTab | undefined =>
  tools.find((tool) => tool === layout.tab.value) ?? tools[0];

export const nameOf = (tool: InspectorTab): string => capital(tool.replace("-", " "));

export function ToolTabs({ layout, tools }: { layout: Layout; tools: InspectorTab[] }): JSX.Element {
  return (
    <Tabs
      label="Tools"
      tabs={tools.map((id) => ({ id, content: nameOf(id) }))}
      selected={toolOf(layout, tools)}
      onSelect={(id) => (layout.tab.value = id === tools[0] ? null : (id ?? null))}
    />
  );
}
