import { recall, store } from "../app/storage";

/** Whether every check of a bundled exercise has ever passed in this browser. */
export const isPassed = (id: string): boolean => recall(`passed:${id}`) !== null;

export const notePass = (id: string): void => void store(`passed:${id}`, "1");
