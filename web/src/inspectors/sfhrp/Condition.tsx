import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import type { Expression } from "../../generated/Expression";

export function Condition({ word, expression }: { word: string; expression: Expression }): JSX.Element {
  return (
    <>
      <span class="word">{word}</span>
      <Part {...expression} />
    </>
  );
}

/** Each operator is a box around its operands, and every box and fact starts with its value. */
function Part({ text, holds, operands }: Expression): JSX.Element {
  const mark = <Icon name={holds ? "check" : "close"} />;
  if (operands.length === 0) {
    return (
      <span class={`chip ${String(holds)}`}>
        {mark}
        {text}
        <span class="unseen"> is {String(holds)}</span>
      </span>
    );
  }
  return (
    <span class={`operation ${String(holds)}`}>
      {mark}
      <span class="unseen">{String(holds)}: (</span>
      <span class="operands">
        {operands.map((operand, index) => (
          <span>
            {(index > 0 || operands.length === 1) && <span class="operator">{text}</span>}
            <Part {...operand} />
          </span>
        ))}
      </span>
      <span class="unseen">)</span>
    </span>
  );
}
