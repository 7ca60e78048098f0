import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Course } from "../exercise/Course";
import type { Example } from "../generated/Example";
import { Kept } from "../offline/Kept";
import { Screen } from "../stage/screen";
import { Player, prefersStillness } from "../timeline/player";
import { Intake } from "./files/Intake";
import { Library } from "./files/Library";
import { Starters } from "./files/Starters";
import { Header } from "./Header";
import { Icon, IconButton } from "./Icon";
import { Reading } from "./Reading";
import { Undownloaded } from "./Undownloaded";
import { groupsOf, useExamples } from "./useExamples";
import "./gallery.css";

const WAYS = [
  ["edit", "Change it.", "Edit a rule, an action or a score, and the same moment plays out anew."],
  ["into", "Ask why.", "Each step lights its source and says in a sentence why it was taken."],
  ["share", "Show it.", "A link holds your edits and the tick. The stage alone fits a slide."],
] as const;

export function Gallery(): JSX.Element {
  const examples = useExamples();
  const [moves, setMoves] = useState(!prefersStillness());
  useEffect(() => void (document.title = "Planarium"), []);
  const label = moves ? "Pause the pictures" : "Play the pictures";
  return (
    <div class="gallery">
      <Header
        tools={
          <>
            <a
              class="button"
              href="#tournament=spy-paper"
              title="Which mind plays best? Run the paper's experiments"
            >
              <Icon name="trophy" /> Tournaments
            </a>
            <Reading class="button" />
            <IconButton icon={moves ? "pause" : "play"} label={label} onClick={() => setMoves(!moves)} />
          </>
        }
      />
      <main>
        <div class="opening">
          <div>
            <h1>Watch game AI think.</h1>
            <p class="lead">
              Pick an agent, change what drives it, and step through its reasons, forwards and backwards. It
              all runs in your browser.{" "}
              {import.meta.env.MODE !== "single-file" && <a href="deck/">See it in a lecture.</a>}
            </p>
            <Starters />
          </div>
          <Library />
        </div>
        {typeof examples === "string" && <Undownloaded why={examples} />}
        <div class="groups">
          {groupsOf(examples).map(([group, members], index) => (
            <section key={group} style={{ "--count": Math.min(members.length, 6) }}>
              <h2>{group}</h2>
              <div class="cards">
                {members.map((example) => (
                  <Card key={example.id} example={example} moves={moves} isLeading={index === 0} />
                ))}
              </div>
            </section>
          ))}
        </div>
        <Course />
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
        <Kept />
      </main>
      <Intake />
    </div>
  );
}

interface CardProps {
  example: Example;
  moves: boolean;
  isLeading: boolean;
}

/** Its picture is the example itself. A leading one runs while in sight, and any other while pointed at. */
function Card({ example, moves, isLeading }: CardProps): JSX.Element {
  const [isPointedAt, setPointedAt] = useState(false);
  const runs = moves && (isLeading || isPointedAt);
  const link = { scenario: example.scenario, tick: example.picture, agent: 0 };
  const [player] = useState(() => new Player(link, { plays: false, surveys: false }));
  useEffect(() => () => player.close(), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (canvas.current ? new Screen(player.reel.picture, true).attach(canvas.current) : undefined),
    [],
  );
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      player.isPlaying.value = runs && entries.at(-1)?.isIntersecting === true;
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [runs]);
  return (
    <a
      class="card"
      href={`#example=${example.id}`}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setPointedAt(true)}
      onBlur={() => setPointedAt(false)}
    >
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
