// The editors' commands by name, apart from their code, so that Help can list them.

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export const CHECK_KEY = `${MOD} Enter`;

export const editorKeys = {
  suggest: ["Ctrl Space", "Suggest what fits here"],
  explain: [`${MOD} I`, "Explain this word"],
  definition: ["F12", "Go to the definition"],
  rename: ["F2", "Rename everywhere"],
  fix: [`${MOD} .`, "Take the nearest fix"],
  format: [`${MOD} Shift F`, "Format the file"],
} as const;

export const otherEditorKeys = [
  ["Tab", "Take a suggestion, or go to its next blank"],
  [`${MOD} click`, "Go to the definition"],
  ["F8", "Go to the next problem, unless a breakpoint is set"],
  [`${MOD} Shift \\`, "Go to the matching parenthesis"],
  [`${MOD} /`, "Make lines comments, or code again"],
] as const;
