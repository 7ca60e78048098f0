import { test as base, expect } from "@playwright/test";

/** Chromium reports every refusal on the console, from frames and workers too. */
const VIOLATION = /Content[ -]Security[ -]Policy/i;

/** A test fails if a content security policy refuses anything, in any page that it opens. */
export const test = base.extend({
  /** A test that means to be refused takes them out of this list. */
  violations: [
    async ({ browser }, use) => {
      const violations = [];
      const watch = (context) =>
        context.on("console", (message) => VIOLATION.test(message.text()) && violations.push(message.text()));
      browser.contexts().forEach(watch);
      browser.on("context", watch);
      await use(violations);
      browser.off("context", watch);
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
});
