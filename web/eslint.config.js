import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["src/generated", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.recommended,
  // These run in Node, and hand functions to the browser.
  { files: ["tests/**", "sweeps/**", "bench/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/*.{ts,tsx}", "package/*.ts"],
    ignores: ["src/**/*.test.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-globals": ["error", { name: "Path2D", message: "The SVG export needs `pathOf`." }],
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(AssignmentExpression > .left > .property, Property > .key, JSXAttribute > .name, CallExpression > .callee > .property)[name=/^(innerHTML|outerHTML|srcdoc|dangerouslySetInnerHTML|insertAdjacentHTML|createContextualFragment)$/]`,
          message: "Users' text must stay text. Only what reader/markdown.ts renders is put in as HTML.",
        },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["src/exercise/Markdown.tsx", "src/reader/own.ts"], rules: { "no-restricted-syntax": "off" } },
);
