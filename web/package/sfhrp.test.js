// It takes the package as it was last built.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Agent, Behaviour, Decision, load, Status, World } from "../../dist/npm/sfhrp.js";

await load();
const world = new World();
const tired = world.addCondition("TIRED");
const [play, rest] = ["PLAY", "REST"].map((name) => world.addAction(name));
const [ball, stick] = ["ball", "stick"].map((name) => world.addObject(name, "toy"));

const PLAY = `<rule id="play"><prio>0</prio><cond/><exec type="action">PLAY</exec></rule>`;
const whenTired = (exec) => `<rule><prio>1</prio><cond><elem><type>TIRED</type></elem></cond>${exec}</rule>`;
const xml = (rules, phases = "") =>
  `<agent><sfhrplan><cond/>${phases}<hrplan entry="p"><plan id="p">\n${rules}</plan></hrplan></sfhrplan></agent>`;
const decide = (agent, status = Status.Running) => [agent.decide(0, status), agent.subject];

test("a mistake is thrown with its place and a hint", () => {
  assert.throws(() => new Behaviour(xml(PLAY.replace("PLAY", "PLAT")), world), /2:58: .*`PLAT` \(.*PLAY/);
});

test("an agent gathers the nearest object of a class and puts it away", () => {
  const phases = `<init><list><class>toy</class></list></init><cleanup enabled="true"/>`;
  const agent = new Agent(
    new Behaviour(xml(PLAY + whenTired(`<exec type="success"/>`), phases), world),
    1,
    0,
  );
  assert.equal(agent.decide(0, Status.Running), Decision.Idle);
  agent.setObject(ball, false, 5);
  agent.setObject(stick, false, 2);
  assert.deepEqual(decide(agent), [Decision.Gather, stick]);
  agent.setObject(stick, true, 0);
  assert.deepEqual(decide(agent, Status.Done), [Decision.Perform, play]);
  agent.setCondition(tired, true);
  assert.deepEqual(decide(agent), [Decision.PutAway, stick]);
});

test("a changed behaviour takes over, and an unknown id is refused", () => {
  const agent = new Agent(new Behaviour(xml(PLAY), world), 1, 0);
  assert.deepEqual([agent.setCondition(tired, true), agent.setObject(99, true, 0)], [false, false]);
  assert.deepEqual(decide(agent), [Decision.Perform, play]);
  const changed = new Behaviour(xml(PLAY + whenTired(`<exec type="action">REST</exec>`)), world);
  agent.takeOver(changed, 0, []);
  assert.equal(agent.decide(0, Status.Running), Decision.CarryOn);
  agent.takeOver(changed, 0, [tired]);
  assert.deepEqual(decide(agent), [Decision.Perform, rest]);
});
