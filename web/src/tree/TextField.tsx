import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../editors/services";
import type { Completion } from "../generated/editing/Completion";
import type { Field } from "../generated/editing/Field";
import type { Refusal } from "../generated/editing/Refusal";
import type { Suggestion } from "../generated/editing/Suggestion";
import type { Outliner } from "./outliner";
import { Said } from "./Said";
import { Suggestions } from "./Suggestions";

const LABELS: Record<Field, string> = {
  id: "Id",
  condition: "If",
  does: "Do",
  priority: "Priority",
  weight: "Weight",
  timeout: "Timeout",
};
const MOST_SUGGESTIONS = 60;

interface Props {
  outliner: Outliner;
  field: Field;
  value: string;
  placeholder?: string;
  refusal: Refusal | null;
  /** Whether it holds something that is not in the text. If so, Ctrl+Z is for the field. */
  isDirty: boolean;
  onInput: (typed: string) => void;
  onEnter: () => void;
  onBlur?: () => void;
  onRevert?: () => void;
}

/** One line of text, which wraps, with completion and with its mistake beneath. */
export function TextField(props: Props): JSX.Element {
  const { outliner, field, value, placeholder, refusal, isDirty } = props;
  const [id, box, caret] = [useId(), useRef<HTMLTextAreaElement>(null), useRef<number | null>(null)];
  /** With nothing chosen, Enter is still the field's. */
  const [list, setList] = useState<(Completion & { chosen: number }) | null>(null);

  const suggest = (isAsked: boolean): void => {
    const { value: typed = "", selectionStart: at = 0 } = box.current ?? {};
    const plans = field === "does" ? outliner.tree.peek().plans.map(({ name }) => name) : [];
    const found = ask(outliner.session, (sfhrp) => sfhrp.completeField(field, typed, at, plans));
    const word = typed.slice(found?.extent.from, found?.extent.to).toLowerCase();
    if (!found || (!isAsked && found.suggestions[0]?.name.toLowerCase() === word)) {
      setList(null);
      return;
    }
    const suggestions = found.suggestions.slice(0, MOST_SUGGESTIONS);
    setList({ ...found, suggestions, chosen: isAsked || (word && !found.isOpen) ? 0 : -1 });
  };
  const pick = ({ before, after }: Suggestion): void => {
    const { from = 0, to = 0 } = list?.extent ?? {};
    caret.current = from + before.length;
    props.onInput(value.slice(0, from) + before + after + value.slice(to));
    setList(null);
  };
  useLayoutEffect(() => {
    if (caret.current === null) return;
    box.current?.setSelectionRange(caret.current, caret.current);
    caret.current = null;
    suggest(false);
  });
  // Tall enough for all of its text.
  useLayoutEffect(() => {
    const style = box.current?.style;
    style?.removeProperty("height");
    if (box.current?.scrollHeight) style?.setProperty("height", `${box.current.scrollHeight + 2}px`);
  }, [value]);

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const { key, ctrlKey, altKey, isComposing } = event;
    const [chosen, by] = [list?.suggestions[list.chosen], { ArrowDown: 1, ArrowUp: -1 }[key]];
    if (isComposing || altKey) return;
    if (list && by)
      setList({
        ...list,
        chosen: (Math.max(list.chosen, -by) + by + list.suggestions.length) % list.suggestions.length,
      });
    else if ((key === " " && ctrlKey) || (key === "ArrowDown" && box.current?.selectionEnd === value.length))
      suggest(true);
    else if (chosen && (key === "Enter" || (key === "Tab" && !event.shiftKey))) pick(chosen);
    else if (key === "Escape" && list) setList(null);
    else if (key === "Escape" && isDirty && props.onRevert) props.onRevert();
    else if (key === "Enter") {
      setList(null);
      props.onEnter();
    } else return;
    event.preventDefault();
  };

  const { from = 0, to = 0 } = refusal?.extent ?? {};
  const completes = field === "condition" || field === "does";
  return (
    <div class="entry">
      <label for={id}>{LABELS[field]}</label>
      <div class="box">
        {refusal && (
          <div class="culprit" aria-hidden="true">
            {value.slice(0, from)}
            <mark>{value.slice(from, to)}</mark>
            {value.slice(to)}
          </div>
        )}
        <textarea
          {...{ id, value, placeholder, onKeyDown }}
          ref={box}
          rows={1}
          name={field}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="done"
          data-dirty={isDirty || undefined}
          aria-multiline={false}
          aria-invalid={refusal !== null}
          aria-describedby={`${id}-mistake`}
          aria-autocomplete={completes ? "list" : undefined}
          aria-controls={list ? `${id}-list` : undefined}
          aria-activedescendant={list && list.chosen >= 0 ? `${id}-list-${list.chosen}` : undefined}
          onInput={({ currentTarget }) => {
            props.onInput(currentTarget.value);
            suggest(false);
          }}
          onClick={() => value === "" && suggest(false)}
          onKeyUp={({ key }) => ["ArrowLeft", "ArrowRight", "Home", "End"].includes(key) && setList(null)}
          onPointerDown={() => setList(null)}
          onBlur={() => {
            setList(null);
            props.onBlur?.();
          }}
        />
        {list && <Suggestions id={`${id}-list`} {...list} onPick={pick} />}
      </div>
      <p id={`${id}-mistake`} class="mistake" aria-live="polite">
        {refusal && <Said {...refusal} />}
      </p>
    </div>
  );
}
