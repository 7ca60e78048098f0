// `planarium/sfhrp`: reactive plans for a game, in a small module of their own.

import initialise from "../src/generated/agents/agents.js";
import packed from "../src/generated/agents/agents_bg.wasm?packed";
import { compiled } from "./unpack";

export { Agent, Behaviour, Decision, Status, World } from "../src/generated/agents/agents.js";

let loading: Promise<unknown> | undefined;

/** Wait for this once, before using the rest. */
export async function load(): Promise<void> {
  await (loading ??= initialise({ module_or_path: compiled(packed) }));
}
