import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Lazy } from "../../app/Lazy";
import { Portal } from "../../app/Portal";
import type { Step } from "../../generated/Step";
import type { Player } from "../../timeline/player";

/** A new search takes the debugger down and puts it up again, and the focus should come back. */
let wantsFocus = false;

/** The way to another search, or to two side by side. */
export function ChangeSearch({
  player,
  step: { picture },
}: {
  player: Player;
  step: Step;
}): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (wantsFocus) button.current?.focus();
    wantsFocus = false;
  }, []);
  // A choice made on a detour would not be kept.
  const isFixed = player.session.isReadOnly || player.session.detour.value !== null;
  if (isFixed || picture.kind === "list" || picture.kind === "tree") return null;
  const { isStrips } = picture.kind === "pair" ? picture : picture.code;
  return (
    <>
      <button
        ref={button}
        type="button"
        class="toggle change-search"
        title="Choose another search, or two to see side by side"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        Searches…
      </button>
      {isOpen && (
        <Portal>
          <Lazy load={() => import("./SearchDialog")}>
            {({ SearchDialog }) => (
              <SearchDialog
                {...{ player, isStrips }}
                onChoose={() => (wantsFocus = true)}
                onClose={() => setOpen(false)}
              />
            )}
          </Lazy>
        </Portal>
      )}
    </>
  );
}
