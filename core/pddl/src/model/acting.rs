use super::{Condition, Effect};

/// What the `:acting` extension says about an action. Only an agent that carries plans out needs it:
/// for a planner, it is all in the action's precondition and effect too.
#[derive(Clone, Debug, Default)]
pub struct Acting {
    /// `:while`, which must hold for as long as the action runs.
    pub invariant: Option<Condition>,
    /// None if the whole effect was written under `:effect`.
    pub effects: Option<Box<EffectKinds>>,
}

/// An action's effect, sorted by who brings it about.
#[derive(Clone, Debug)]
pub struct EffectKinds {
    /// `:effect`: the action does.
    pub lasting: Effect,
    /// `:planning-effect`: nobody does. It holds only in the plan.
    pub planning: Effect,
    /// `:expected-effect`: the world should.
    pub expected: Effect,
}
