// Asks for a new name, in a small form under the old one.

import { StateEffect, StateField } from "@codemirror/state";
import { closeHoverTooltips, type EditorView, showTooltip, type TooltipView } from "@codemirror/view";
import type { Target } from "../generated/editing/Target";
import { accepted, sentence } from "./notes";
import { prose } from "./prose";
import { revise } from "./revisions";
import { consult } from "./workspace";

const setTarget = StateEffect.define<Target | null>();

export const renaming = StateField.define<Target | null>({
  create: () => null,
  update(target, { effects, docChanged, selection }) {
    const set = effects.find((each): each is StateEffect<Target | null> => each.is(setTarget));
    if (set) return set.value;
    return docChanged || selection ? null : target;
  },
  provide: (field) =>
    showTooltip.from(
      field,
      (target) => target && { pos: target.extent.from, create: (view) => form(view, target) },
    ),
});

export function startRenaming(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const target = accepted(
    view,
    consult(view.state, (workspace, file) => workspace.renamable(file, head)),
  );
  if (target) view.dispatch({ effects: [setTarget.of(target), closeHoverTooltips], scrollIntoView: true });
  return true;
}

function form(view: EditorView, { kind, extent }: Target): TooltipView {
  const old = view.state.sliceDoc(extent.from, extent.to);
  const dom = Object.assign(document.createElement("form"), { className: "cm-rename" });
  const input = Object.assign(document.createElement("input"), {
    value: old,
    spellcheck: false,
    autocapitalize: "off",
    maxLength: 100,
  });
  const label = prose("label", `Rename the ${kind} to`);
  const refusal = Object.assign(document.createElement("p"), { role: "alert" });
  label.append(input);
  dom.append(label, Object.assign(prose("button", "Rename"), { className: "primary" }), refusal);

  const close = (): void => {
    view.focus();
    view.dispatch({ effects: setTarget.of(null) });
  };
  dom.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  });
  dom.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value === old) {
      close();
      return;
    }
    const answer = consult(view.state, (workspace, file) => workspace.rename(file, extent.from, input.value));
    if (answer && "message" in answer) {
      input.ariaInvalid = "true";
      refusal.replaceChildren(prose("span", sentence(answer)));
      return;
    }
    close();
    const revision = accepted(view, answer);
    if (revision) revise(view, revision);
  });
  return {
    dom,
    mount() {
      // It has no place on the screen yet.
      input.focus({ preventScroll: true });
      input.select();
    },
  };
}
