//! A small world, and a host that plays one agent in it by hand.

use std::sync::Arc;

use planarium_base::descriptor::{Call, ObjectId, Parameter, TypeId, WordKind};
use planarium_base::{ActionStatus, Descriptor, Diagnostic, Diagnostics, Random, SourceId};
use planarium_sfhrp::{Agent, Behaviour, Command, Decision, Event, Inspector, Narrator, Objects, RuleId};

pub const OBJECTS: [&str; 4] = ["ball", "stick", "bone", "bowl"];

pub fn world() -> Descriptor {
    let mut world = Descriptor::default();
    let (toy, thing) = (world.add_type("toy", None, ""), world.add_type("thing", None, ""));
    for (name, of) in OBJECTS.into_iter().zip([toy, toy, thing, thing]) {
        world.add_object(name, of, "");
    }
    for name in ["A", "B", "C", "D", "WON", "LOST"] {
        world.add_word(WordKind::Fact, name, &[], "");
    }
    for (name, help) in
        [("HAS", "the dog has the ball"), ("FLIES", "the ball is in the air"), ("WET", "the dog is wet")]
    {
        world.add_word(WordKind::Fact, name, &[], help);
    }
    world.add_word(WordKind::Fact, "NEAR", &[Parameter::Object(toy)], "the dog is near the toy");
    for name in ["X", "Y", "Z", "REST", "CHEER", "SULK", "PACK", "UNPACK", "JUMP"] {
        world.add_word(WordKind::Action, name, &[], "");
    }
    world.add_word(WordKind::Action, "TOSS", &[Parameter::Object(toy), Parameter::Integer], "");
    world
}

pub fn read(text: &str) -> (Option<Behaviour>, Vec<Diagnostic>) {
    let mut diagnostics = Diagnostics::default();
    (Behaviour::read(text, SourceId(0), &world(), &mut diagnostics), diagnostics.into_sorted())
}

pub fn behaviour(text: &str) -> Behaviour {
    let (behaviour, diagnostics) = read(text);
    behaviour.unwrap_or_else(|| panic!("{diagnostics:#?}"))
}

/// Indexed like [`OBJECTS`].
#[derive(Clone, Default)]
pub struct Yard {
    pub held: [bool; 4],
    pub gone: [bool; 4],
}

impl Objects for Yard {
    fn holds(&self, object: ObjectId) -> bool {
        self.held[object.index()]
    }

    fn can_get(&self, object: ObjectId) -> bool {
        !self.gone[object.index()]
    }

    fn best_of(&self, toy: TypeId) -> Option<ObjectId> {
        self.best_of_rest(toy, &|_| false)
    }

    fn best_of_rest(&self, _toy: TypeId, is_taken: &dyn Fn(ObjectId) -> bool) -> Option<ObjectId> {
        let toys = || (0..2).map(ObjectId).filter(|&toy| !is_taken(toy));
        toys().find(|&toy| self.holds(toy)).or_else(|| toys().find(|&toy| self.can_get(toy)))
    }
}

#[derive(Clone)]
pub struct Game {
    pub agent: Agent,
    pub yard: Yard,
    pub now: u32,
    facts: String,
    /// Of the last tick.
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(text: &str) -> Self {
        Self::seeded(text, 1)
    }

    pub fn seeded(text: &str, seed: u32) -> Self {
        let agent = Agent::new(Arc::new(behaviour(text)), Random::new(seed, 0));
        Self { agent, yard: Yard::default(), now: 0, facts: String::new(), events: Vec::new() }
    }

    /// Makes exactly these facts true.
    pub fn set(&mut self, facts: &str) -> &mut Self {
        let behaviour = self.agent.behaviour().clone();
        for (leaf, _) in behaviour.leaves() {
            self.agent.set_condition(leaf, facts.split(' ').any(|fact| fact == behaviour[leaf].name));
        }
        self.facts = facts.into();
        self
    }

    /// The new behaviour is read with the words in reverse, so that their ids differ.
    pub fn edit(&mut self, text: &str) -> &mut Self {
        let mut world = world();
        world.words.reverse();
        let behaviour = Behaviour::read(text, SourceId(0), &world, &mut Diagnostics::default()).unwrap();
        let holds = |call: &Call| self.facts.split(' ').any(|fact| fact == world.word(call.word).name);
        self.events.clear();
        self.agent.take_over(Arc::new(behaviour), self.now, holds, &mut self.events);
        self
    }

    pub fn decide(&mut self, status: ActionStatus, inspector: &mut impl Inspector) -> Decision {
        match self.agent.activity().filter(|_| status == ActionStatus::Done).map(|it| it.command) {
            Some(Command::Gather(object)) => self.yard.held[object.index()] = true,
            Some(Command::PutAway(object)) => self.yard.held[object.index()] = false,
            _ => {}
        }
        self.now += 1;
        self.agent.decide(self.now, status, &self.yard, inspector)
    }

    /// The command that starts, or `...` to carry on, or `idle`.
    pub fn play(&mut self, status: ActionStatus) -> String {
        let mut events = Vec::<Event>::new();
        let decision = self.decide(status, &mut events);
        self.events = events;
        match decision {
            Decision::CarryOn => "...".into(),
            Decision::Idle => "idle".into(),
            Decision::Start(command) => self.name(command),
        }
    }

    pub fn name(&self, command: Command) -> String {
        match command {
            Command::Perform(action) => self.agent.behaviour()[action].name.clone(),
            Command::Gather(object) => format!("get {}", OBJECTS[object.index()]),
            Command::PutAway(object) => format!("put {}", OBJECTS[object.index()]),
        }
    }

    /// A tick without a decision.
    pub fn skip(&mut self) -> String {
        self.now += 1;
        self.events.clear();
        self.agent.notice(self.now, &mut self.events);
        "skipped".into()
    }

    pub fn tick(&mut self) -> String {
        self.play(ActionStatus::Running)
    }

    pub fn done(&mut self) -> String {
        self.play(ActionStatus::Done)
    }

    pub fn failed(&mut self) -> String {
        self.play(ActionStatus::Failed)
    }

    pub fn rule(&self, id: &str) -> RuleId {
        self.agent.behaviour().rules().find(|(_, rule)| rule.label.name == id).expect("a rule with this id").0
    }

    pub fn state(&self, id: &str) -> &'static str {
        self.agent.rule_state(self.rule(id)).name()
    }

    /// The changes of phase in the last tick: `low switched, high initialization`.
    pub fn phases(&self) -> String {
        let changes = self.events.iter().filter_map(|event| match event {
            Event::PhaseChanged { to, .. } => {
                Some(format!("{} {}", event.subject(self.agent.behaviour()).name, to.name()))
            }
            _ => None,
        });
        changes.collect::<Vec<_>>().join(", ")
    }

    pub fn heard(&self, name: &str) -> usize {
        self.events.iter().filter(|event| event.name() == name).count()
    }

    pub fn summary(&self) -> String {
        Narrator::new(&self.agent, &world()).summary()
    }

    pub fn why(&self, id: &str) -> String {
        Narrator::new(&self.agent, &world()).rule(self.rule(id))
    }
}
