import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Example } from "../generated/Example";
import { Screen } from "../stage/screen";
import { Player, prefersStillness } from "../timeline/player";
import { DraftList } from "./DraftList";
import { Header } from "./Header";
import { Icon, IconButton } from "./Icon";
import { useExamples } from "./useExamples";
import "./gallery.css";

/** By then everyone has started to move. */
const PICTURE_TICK = 8;

const WAYS = [
  ["edit", "Change it.", "Edit a rule, an action or a score, and the same moment plays out anew."],
  ["into", "Ask why.", "Each step lights its source and says in a sentence why it was taken."],
  ["share", "Show it.", "A link holds your edits and the tick. The stage alone fits a slide."],
] as const;

export function Gallery(): JSX.Element {
  const examples = useExamples();
  const [moves, setMoves] = useState(!prefersStillness());
  useEffect(() => void (document.title = "Planarium"), []);
  const groups = [...new Set(examples?.map(({ group }) => group))];
  const label = moves ? "Pause the pictures" : "Play the pictures";
  return (
    <div class="gallery">
      <Header
        tools={<IconButton icon={moves ? "pause" : "play"} label={label} onClick={() => setMoves(!moves)} />}
      />
      <main>
        <h1>Watch game AI think.</h1>
        <p class="lead">
          Pick an agent, change what drives it, and step through its reasons, forwards and backwards. It all
          runs in your browser.
        </p>
        {examples === null && (
          <p role="alert">The engines could not be started. Try loading the page again.</p>
        )}
        <div class="groups">
          {groups.map((group) => (
            <section key={group}>
              <h2>{group}</h2>
              <div class="cards">
                {examples
                  ?.filter((example) => example.group === group)
                  .map((example) => (
                    <Card key={example.id} example={example} moves={moves} />
                  ))}
              </div>
            </section>
          ))}
        </div>
        <DraftList />
        <ul class="ways">
          {WAYS.map(([icon, heading, text]) => (
            <li>
              <Icon name={icon} />
              <p>
                <strong>{heading}</strong> {text}
              </p>
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}

/** Its picture is the example itself, which runs while it is in sight. */
function Card({ example, moves }: { example: Example; moves: boolean }): JSX.Element {
  const link = { scenario: example.scenario, tick: PICTURE_TICK, agent: 0 };
  const [player] = useState(() => new Player(link, { plays: false, surveys: false }));
  useEffect(() => () => player.close(), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (canvas.current ? new Screen(player.reel.picture, true).attach(canvas.current) : undefined),
    [],
  );
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      player.isPlaying.value = moves && entries.at(-1)?.isIntersecting === true;
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [moves]);
  return (
    <a class="card" href={`#example=${example.id}`}>
      <canvas ref={canvas} aria-hidden="true" />
      <h3>{example.title}</h3>
      <p>{example.summary}</p>
      <span class="engines">
        {example.engines.map((engine) => (
          <span class="badge">{engine}</span>
        ))}
      </span>
    </a>
  );
}
