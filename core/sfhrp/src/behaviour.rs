//! A checked behaviour, bound to a world. It never changes, so any number of agents share one.
//! Its parts refer to each other by id: `behaviour[rule].releaser`.

use planarium_base::Span;
use planarium_base::descriptor::{Call, ObjectId, TypeId};

planarium_base::ids! {
    /// An [`SfhrPlan`].
    SfhrPlanId,
    /// A [`Plan`].
    PlanId,
    /// A [`Rule`].
    RuleId,
    /// A [`Condition`].
    ConditionId,
    /// A [`Node`].
    NodeId,
    /// A [`Leaf`].
    LeafId,
    /// An [`Action`].
    ActionId,
    /// A [`Need`].
    NeedId,
    /// An [`Emergency`].
    EmergencyId,
}

#[derive(Debug)]
pub struct Behaviour {
    pub(crate) sfhr_plans: Vec<SfhrPlan>,
    pub(crate) plans: Vec<Plan>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) leaves: Vec<Leaf>,
    pub(crate) actions: Vec<Action>,
    pub(crate) needs: Vec<Need>,
    pub(crate) emergencies: Vec<Emergency>,
    pub(crate) ranked: Vec<SfhrPlanId>,
    /// How many different objects initialization could ever gather.
    pub(crate) gatherable: usize,
}

impl Behaviour {
    pub(crate) fn empty() -> Self {
        Self {
            sfhr_plans: Vec::new(),
            plans: Vec::new(),
            rules: Vec::new(),
            conditions: Vec::new(),
            nodes: Vec::new(),
            leaves: Vec::new(),
            actions: Vec::new(),
            needs: Vec::new(),
            emergencies: Vec::new(),
            ranked: Vec::new(),
            gatherable: 0,
        }
    }

    /// Highest first.
    pub fn sfhr_plans(&self) -> &[SfhrPlanId] {
        &self.ranked
    }

    /// The facts that the host must keep an agent told of, each once.
    pub fn leaves(&self) -> impl ExactSizeIterator<Item = (LeafId, &Call)> {
        self.leaves.iter().enumerate().map(|(index, leaf)| (LeafId::new(index), &leaf.call))
    }

    /// In the order of the source.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = (RuleId, &Rule)> {
        self.rules.iter().enumerate().map(|(index, rule)| (RuleId::new(index), rule))
    }
}

macro_rules! index_by {
    ($($id:ty => $field:ident: $part:ty),+ $(,)?) => {$(
        impl std::ops::Index<$id> for Behaviour {
            type Output = $part;

            #[inline]
            fn index(&self, id: $id) -> &$part {
                &self.$field[id.index()]
            }
        }
    )+};
}

index_by! {
    SfhrPlanId => sfhr_plans: SfhrPlan,
    PlanId => plans: Plan,
    RuleId => rules: Rule,
    ConditionId => conditions: Condition,
    NodeId => nodes: Node,
    LeafId => leaves: Leaf,
    ActionId => actions: Action,
    NeedId => needs: Need,
    EmergencyId => emergencies: Emergency,
}

/// What to call an element, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The element's `id`, or a name made up for it, such as `rule 2 of fetch`.
    pub name: String,
    pub has_id: bool,
    /// The opening tag.
    pub span: Span,
    /// From the opening tag to the closing one.
    pub extent: Span,
}

/// A top-level plan, which goes through phases.
#[derive(Debug)]
pub struct SfhrPlan {
    pub label: Label,
    pub priority: Option<i32>,
    pub releaser: ConditionId,
    /// Alternatives for initialization, best first.
    pub lists: Vec<List>,
    pub reacquire: bool,
    pub entry: PlanId,
    /// The plans written in its `hrplan`.
    pub plans: Vec<PlanId>,
    pub on_success: Vec<ActionId>,
    pub on_failure: Vec<ActionId>,
    /// The `cleanup` element, if it is enabled.
    pub cleanup: Option<Span>,
    pub switch_out: Vec<ActionId>,
    pub switch_in: Vec<ActionId>,
    pub emergencies: Vec<EmergencyId>,
    /// Its place in [`Behaviour::sfhr_plans`].
    pub(crate) rank: u32,
}

impl SfhrPlan {
    pub(crate) fn termination(&self, ending: Ending) -> &Vec<ActionId> {
        if ending == Ending::Success { &self.on_success } else { &self.on_failure }
    }

    /// Whether this plan suspends the other. Between plans without a priority, the earlier does.
    pub(crate) fn outranks(&self, other: &Self) -> bool {
        match (self.priority, other.priority) {
            (None, None) => self.rank < other.rank,
            (own, others) => own.unwrap_or(0) > others.unwrap_or(0),
        }
    }
}

/// Objects that are all required.
#[derive(Debug)]
pub struct List {
    pub span: Span,
    pub needs: Vec<NeedId>,
}

#[derive(Debug)]
pub struct Need {
    pub wanted: Wanted,
    /// As the source spells it.
    pub name: String,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Object(ObjectId),
    Class(TypeId),
}

#[derive(Debug)]
pub struct Emergency {
    pub label: Label,
    pub condition: ConditionId,
    pub actions: Vec<ActionId>,
}

/// A set of rules: one level of the tree. Calls nest at most 64 deep.
#[derive(Debug)]
pub struct Plan {
    pub label: Label,
    /// Highest priority first, then in the order of the source.
    pub rules: Vec<RuleId>,
}

#[derive(Debug)]
pub struct Rule {
    pub label: Label,
    pub plan: PlanId,
    pub priority: i32,
    pub weight: u32,
    pub releaser: ConditionId,
    pub flags: Flags,
    pub exec: Exec,
    /// Its place in [`Plan::rules`].
    pub(crate) rank: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The timeout of a sticky rule, in ticks.
    pub sticky: Option<u32>,
    pub releaser_safe: bool,
    pub interrupt_safe: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Exec {
    /// At least one.
    Actions(Vec<ActionId>),
    Plan(PlanId),
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    Failure,
}

/// One mention of a world's action.
#[derive(Debug)]
pub struct Action {
    pub call: Call,
    /// As the source spells it, with any parameters: `ACTION_GO(gate)`.
    pub name: String,
    pub span: Span,
}

/// A `cond` element. Its tree is at most 200 nodes deep.
#[derive(Debug)]
pub struct Condition {
    pub label: Label,
    pub root: NodeId,
    pub guards: Guarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarded {
    SfhrPlan(SfhrPlanId),
    Rule(RuleId),
    Emergency(EmergencyId),
}

/// A part of a condition. Operands come before their operator.
#[derive(Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub span: Span,
    pub(crate) parent: Parent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// `COND_TRUE`, or an empty `cond`.
    True,
    Leaf(LeafId),
    Not(NodeId),
    And(NodeId, NodeId),
    Or(NodeId, NodeId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Parent {
    Node(NodeId),
    Condition(ConditionId),
}

/// A fact of the world, shared by every condition that mentions it.
#[derive(Debug)]
pub struct Leaf {
    pub call: Call,
    /// As the source first spells it, with any parameters: `COND_NEAR(gate)`.
    pub name: String,
    pub(crate) mentions: Vec<NodeId>,
}
