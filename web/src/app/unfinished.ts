// The editors save each keystroke, but a field's text counts only once it is entered. Until then, the browser asks
// before the page is left.

type Field = HTMLInputElement | HTMLTextAreaElement;

const typedIn = new Set<Field>();

const isField = (target: unknown): target is Field =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");

addEventListener("input", ({ target }) => isField(target) && typedIn.add(target), { capture: true });
// A dialog's fields are entered all together, when it closes.
addEventListener(
  "change",
  ({ target }) => isField(target) && !target.closest("dialog form") && typedIn.delete(target),
  { capture: true },
);

addEventListener("beforeunload", (event) => {
  const holdsText = (field: Field): boolean => field.isConnected && field.value !== "";
  if ([...typedIn].some(holdsText) || document.querySelector("[data-dirty]")) event.preventDefault();
});
