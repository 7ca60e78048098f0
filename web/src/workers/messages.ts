import type { Diagnostic } from "../generated/Diagnostic";
import type { Service } from "./service";

/** The first message is the module, packed with xz. */
export type Request = ArrayBuffer | { method: keyof Service; parameters: unknown[] };

/** One for each call, in the order of the calls. */
export type Reply = { value: unknown } | { refusal: Diagnostic[] } | { crash: string };
