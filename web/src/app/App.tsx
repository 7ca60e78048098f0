import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Embed } from "../embed/Embed";
import { Refusal } from "../workers/engines";
import { resolve } from "./address";

let visits = 0;

/** The gallery and the workbench are loaded only when shown, so a stage in a slide stays small. */
async function pageAt(hash: string): Promise<JSX.Element> {
  const key = ++visits;
  // The editors download while the engines start.
  const workbench = hash.length > 1 && !hash.includes("view=stage") ? import("./Workbench") : null;
  const opening = await resolve(hash);
  if (!opening) {
    const { Gallery } = await import("./Gallery");
    return <Gallery key={key} />;
  }
  if (opening.isStageOnly) return <Embed key={key} link={opening.link} />;
  const { Workbench } = await (workbench ?? import("./Workbench"));
  return <Workbench key={key} opening={opening} />;
}

export function App(): JSX.Element | null {
  const [page, setPage] = useState<JSX.Element | null>(null);
  useEffect(() => {
    const visit = (): void => {
      const { hash } = location;
      void pageAt(hash)
        .catch((error: unknown) => <Failure error={error} />)
        .then((next) => hash === location.hash && setPage(next));
    };
    visit();
    addEventListener("hashchange", visit);
    return () => removeEventListener("hashchange", visit);
  }, []);
  return page;
}

function Failure({ error }: { error: unknown }): JSX.Element {
  const hint = error instanceof Refusal ? error.diagnostics[0]?.hint : undefined;
  const sentence = (text: string): string =>
    text.charAt(0).toUpperCase() + text.slice(1).replaceAll("`", "") + (/[.?]$/.test(text) ? "" : ".");
  return (
    <main class="failure" role="alert">
      <h1>This cannot be opened</h1>
      <p>{sentence(error instanceof Error ? error.message : String(error))}</p>
      {hint && <p>{sentence(hint)}</p>}
      <a class="button primary" href="#">
        See the examples
      </a>
    </main>
  );
}
