import type { JSX } from "preact";

const TERMS = [
  [
    "Seeds, not games, are the evidence",
    "A pair plays each seed from both sides, so a lucky start helps both alike. Games with one seed resemble each other, so the intervals and the tests count each seed once.",
  ],
  [
    "An interval says how sure a figure is",
    "Other seeds would give another figure. An interval made this way holds the true one about 95 times in 100, or more. Four times the seeds make it about half as wide.",
  ],
  [
    "A small p speaks against chance",
    "If the two were equally good, p is how often luck alone would give a lead this large. It is not the chance that they are equal, and it does not say that the lead is a large one.",
  ],
  [
    "Many pairs need more proof",
    "Among twenty pairs of equals, one would look special by luck. So each p is raised for the number of pairs, by Holm’s method. A winner is clear if the p for wins is still below 0.05.",
  ],
  [
    "Wins and rewards are tested apart",
    "The side with the greater reward wins a game. Wins get a sign test, which asks only who was ahead, and rewards a paired t-test. The figure after ± is the standard deviation from game to game.",
  ],
  [
    "Thinking takes time",
    "Work is counted in units, the same on every computer, and K is a thousand. A mind is idle in a tick in which it has no action under way, as when its plan is not ready.",
  ],
];

export function Glossary(): JSX.Element {
  return (
    <section class="panel">
      <h2>How to read this</h2>
      <dl class="glossary">
        {TERMS.map(([term, meaning]) => (
          <div>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
