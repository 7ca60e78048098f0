import { capital } from "../app/words";

export const HOUR = 60;
export const DAY = 24 * HOUR;

const digits = (value: number): string => `${Math.floor(value)}`.padStart(2, "0");

/** "17:05". */
export function clock(minute: number): string {
  const ofDay = ((minute % DAY) + DAY) % DAY;
  return `${digits(ofDay / HOUR)}:${digits(ofDay % HOUR)}`;
}

/** From `sports-bar` to `sports bar`. */
export const spaced = (name: string): string => name.replaceAll("-", " ");

/** From `sports-bar` to `Sports bar`. */
export const title = (name: string): string => capital(spaced(name));

/** As a score's formula sees it. */
export const degree = (hundredths: number): string => (hundredths / 100).toFixed(2);
