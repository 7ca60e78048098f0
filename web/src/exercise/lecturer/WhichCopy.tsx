import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import { Fault } from "../../app/Told";
import type { Scenario } from "../../generated/Scenario";
import { givenAway } from "./copies";
import "./lecturer.css";

interface Props {
  own: Scenario;
  /** Null until it is made, and if it cannot be. */
  handout: Scenario | null;
  isOwn: boolean;
  onChoose: (isOwn: boolean) => void;
}

/** Heads the share dialog of a lecturer's copy. */
export function WhichCopy({ own, handout, isOwn, onChoose }: Props): JSX.Element {
  const solved = handout ? givenAway(own, handout) : [];
  const names = new Intl.ListFormat("en-GB").format(solved.map((name) => `\`${name}\``));
  return (
    <div class="which-copy">
      <div class={isOwn ? "notice" : "notice safe"}>
        <Icon name={isOwn ? "warning" : "lock"} />
        <p role="status">
          <strong>
            {isOwn ? "This is your own copy. Keep it from students." : "This is the students' copy."}
          </strong>{" "}
          {isOwn
            ? "Anyone who has it has the solution and the hidden checks."
            : "Its link, code, file, embed and page hold no secret file."}
        </p>
        <button type="button" class="outlined" onClick={() => onChoose(!isOwn)}>
          {isOwn ? "Share the students' copy" : "Share your own copy"}
        </button>
      </div>
      {solved.length > 0 && (
        <Fault
          notice={{
            message: `students would get the solution, as it is still in ${names}`,
            hint: "take out what they must find, and then share",
          }}
        />
      )}
    </div>
  );
}
