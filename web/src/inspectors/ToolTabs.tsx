import type { JSX } from "preact";
import type { Layout } from "../app/layout";
import { Tabs } from "../app/Tabs";
import type { InspectorTab } from "../app/view";

/** The one that the view asks for, if this inspector has it, or else the first. */
export const toolOf = (layout: Layout, tools: InspectorTab[]): InspectorTab | undefined =>
  tools.find((tool) => tool === layout.tab.value) ?? tools[0];

export function ToolTabs({ layout, tools }: { layout: Layout; tools: InspectorTab[] }): JSX.Element {
  return (
    <Tabs
      label="Tools"
      tabs={tools.map((id) => ({ id, content: id.charAt(0).toUpperCase() + id.slice(1) }))}
      selected={toolOf(layout, tools)}
      onSelect={(id) => (layout.tab.value = id === tools[0] ? null : (id ?? null))}
    />
  );
}
