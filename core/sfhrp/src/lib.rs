//! State-full hierarchical reactive planning (SF-HRP), after Farka 2011 ("the thesis").
//!
//! An agent picks its next action from a tree of prioritised rules. A state machine around each
//! tree gathers objects, cleans up and survives interruptions. The crate needs no particular game:
//! the game names its facts and actions, sets conditions, and asks for a [`Decision`].
//!
//! # A world, a behaviour and many agents
//!
//! A [`Descriptor`] holds the game's names. [`Behaviour::read`] binds XML to it, or reports each
//! mistake with a place and a hint. Any number of [`Agent`]s share the result, each with its own
//! memory and generator. A decision allocates nothing, and a clone of an agent is a checkpoint.
//!
//! ```
//! use std::sync::Arc;
//!
//! use planarium_sfhrp::{ActionStatus, Descriptor, Diagnostics, Random, SourceId, WordKind};
//! use planarium_sfhrp::{Agent, Behaviour, Command, Decision, Event, Narrator};
//!
//! let mut world = Descriptor::default();
//! let wet = world.add_word(WordKind::Fact, "WET", &[], "the dog is wet");
//! let shake = world.add_word(WordKind::Action, "SHAKE", &[], "shake off the water");
//! let text = r#"
//!     <agent><sfhrplan><cond/><hrplan entry="main"><plan id="main">
//!       <rule id="dry-off">
//!         <prio>1</prio>
//!         <cond><elem><type>WET</type></elem></cond>
//!         <exec type="action">SHAKE</exec>
//!       </rule>
//!     </plan></hrplan></sfhrplan></agent>"#;
//! let read = |text: &str| Behaviour::read(text, SourceId(0), &world, &mut Diagnostics::default());
//! let behaviour = Arc::new(read(text).unwrap());
//! let mut dogs = Vec::from_iter((0..100).map(|dog| Agent::new(behaviour.clone(), Random::new(1, dog))));
//!
//! // At each tick: set the facts that have changed, and say how the last command is going.
//! let dog = &mut dogs[0];
//! for (leaf, fact) in behaviour.leaves() {
//!     dog.set_condition(leaf, fact.word == wet);
//! }
//! let mut events = Vec::<Event>::new();
//! let decision = dog.decide(0, ActionStatus::Running, &(), &mut events);
//! assert!(matches!(decision, Decision::Start(Command::Perform(id)) if behaviour[id].call.word == shake));
//! assert_eq!(events.last().unwrap().name(), "ACTION_SEL");
//! assert_eq!(Narrator::new(dog, &world).summary(), "dry-off runs: the dog is wet.");
//!
//! // An edit that leaves the rule its id and its action does not disturb it.
//! let edited = Arc::new(read(&text.replace("<prio>1", "<prio>5")).unwrap());
//! dog.take_over(edited, 1, |fact| fact.word == wet, &mut ());
//! assert_eq!(dog.decide(1, ActionStatus::Running, &(), &mut ()), Decision::CarryOn);
//! ```
//!
//! # Objects
//!
//! A plan's `init` lists what it needs. The agent asks the game's [`Objects`] what it holds and can
//! get, and answers with [`Command::Gather`] and, in cleanup, [`Command::PutAway`]. A game without
//! objects passes `&()`.
//!
//! ```
//! # use planarium_sfhrp::{ActionStatus, Descriptor, Diagnostics, Random, SourceId};
//! # use planarium_sfhrp::{Agent, Behaviour, Command, Decision, Objects};
//! use planarium_sfhrp::{ObjectId, TypeId};
//!
//! struct Yard {
//!     nearest_toy: ObjectId,
//!     in_mouth: Option<ObjectId>,
//! }
//!
//! impl Objects for Yard {
//!     fn holds(&self, object: ObjectId) -> bool {
//!         self.in_mouth == Some(object)
//!     }
//!
//!     fn can_get(&self, _: ObjectId) -> bool {
//!         true
//!     }
//!
//!     fn best_of(&self, _toy: TypeId) -> Option<ObjectId> {
//!         self.in_mouth.or(Some(self.nearest_toy))
//!     }
//! }
//!
//! let mut world = Descriptor::default();
//! let toy = world.add_type("toy", None, "");
//! let ball = world.add_object("ball", toy, "");
//! let text = r#"
//!     <agent><sfhrplan><cond/>
//!       <init><list><class>toy</class></list></init>
//!       <hrplan entry="main"><plan id="main">
//!         <rule><prio>0</prio><cond/><exec type="success"/></rule>
//!       </plan></hrplan>
//!       <cleanup enabled="true"/>
//!     </sfhrplan></agent>"#;
//! let behaviour = Behaviour::read(text, SourceId(0), &world, &mut Diagnostics::default()).unwrap();
//! let mut dog = Agent::new(behaviour.into(), Random::new(1, 0));
//!
//! let mut yard = Yard { nearest_toy: ball, in_mouth: None };
//! assert_eq!(dog.decide(0, ActionStatus::Running, &yard, &mut ()), Decision::Start(Command::Gather(ball)));
//! yard.in_mouth = Some(ball);
//! assert_eq!(dog.decide(1, ActionStatus::Done, &yard, &mut ()), Decision::Start(Command::PutAway(ball)));
//! ```
//!
//! # Watching an agent
//!
//! The last argument of [`Agent::decide`] is an [`Inspector`]. A `Vec<Event>` collects what
//! happened, and `()` hears nothing. A [`Narrator`] puts the agent's state into a sentence. None of
//! them changes a decision.
//!
//! # Changing a running behaviour
//!
//! [`Agent::take_over`] moves an agent to an edited behaviour. Plans, rules and emergencies that
//! kept their ids keep their state, and the next decision acts on whatever differs.

mod agent;
mod behaviour;
mod decision;
mod inspector;
mod narrator;
mod read;
mod state;

pub use agent::Agent;
pub use behaviour::{ActionId, Behaviour, LeafId};
pub use decision::{Command, Decision, Objects};
pub use inspector::{Event, Inspector};
pub use narrator::Narrator;
pub use planarium_base::descriptor::{Argument, Call, ObjectId, Parameter, TypeId, WordId, WordKind};
pub use planarium_base::{ActionStatus, Descriptor, Diagnostics, Random, SourceId};

// For the playground, and free to change.
#[doc(hidden)]
pub use {
    behaviour::{
        Action, Condition, ConditionId, Emergency, EmergencyId, Ending, Exec, Flags, Guarded, Label, Leaf,
        List, Need, NeedId, Node, NodeId, NodeKind, Plan, PlanId, Rule, RuleId, SfhrPlan, SfhrPlanId, Wanted,
    },
    decision::{Activity, Origin},
    inspector::Step,
    read::{check, learn, syntax},
    state::{Cause, Phase, Reason, RuleState, Standing, Verdict},
};
