//! State-full hierarchical reactive planning (SF-HRP), after Farka 2011 ("the thesis").
//!
//! [`Behaviour::read`] binds an XML source to a world's descriptor. Any number of [`Agent`]s share
//! the result: a game sets their conditions and asks each for a [`Decision`].
//!
//! ```
//! use planarium_base::{ActionStatus, Descriptor, Diagnostics, Random, SourceId, descriptor::WordKind};
//! use planarium_sfhrp::{Agent, Behaviour, Command, Decision, Narrator};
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
//! let behaviour = Behaviour::read(text, SourceId(0), &world, &mut Diagnostics::default()).unwrap();
//! let behaviour = std::sync::Arc::new(behaviour);
//!
//! let mut agent = Agent::new(behaviour.clone(), Random::new(1, 0));
//! for (leaf, fact) in behaviour.leaves() {
//!     agent.set_condition(leaf, fact.word == wet);
//! }
//! let decision = agent.decide(0, ActionStatus::Running, &(), &mut ());
//! assert!(matches!(decision, Decision::Start(Command::Perform(id)) if behaviour[id].call.word == shake));
//! assert_eq!(Narrator::new(&agent, &world).summary(), "dry-off runs: the dog is wet.");
//! ```

mod agent;
mod behaviour;
mod decision;
mod inspector;
mod narrator;
mod read;
mod state;

pub use agent::Agent;
pub use behaviour::{
    Action, ActionId, Behaviour, Condition, ConditionId, Emergency, EmergencyId, Ending, Exec, Flags,
    Guarded, Label, Leaf, LeafId, List, Need, NeedId, Node, NodeId, NodeKind, Plan, PlanId, Rule, RuleId,
    SfhrPlan, SfhrPlanId, Wanted,
};
pub use decision::{Activity, Command, Decision, Objects, Origin};
pub use inspector::{Event, Inspector, Step};
pub use narrator::Narrator;
#[doc(hidden)]
pub use read::syntax;
pub use read::{check, learn};
pub use state::{Cause, Phase, Reason, RuleState, Standing, Verdict};
