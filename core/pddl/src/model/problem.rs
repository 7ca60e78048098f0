use super::{
    ActionId, Condition, Expression, FunctionId, Name, Network, Object, ObjectId, PredicateId, Scope,
};
use planarium_base::Span;

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: Name,
    /// The domain's constants, then the problem's own.
    pub objects: Vec<Object>,
    /// In the order of the source, each once.
    pub facts: Vec<Fact>,
    pub numbers: Vec<(GroundFluent, f64)>,
    /// Its parameters are those of the initial network; the rest are quantified in the goal.
    pub scope: Scope,
    pub goal: Condition,
    pub metric: Option<Metric>,
    /// The `:htn` section of a hierarchical problem.
    pub network: Option<Network>,
    /// On the parameters of the initial network.
    pub constraints: Condition,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub predicate: PredicateId,
    pub arguments: Vec<ObjectId>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroundFluent {
    pub function: FunctionId,
    pub arguments: Vec<ObjectId>,
}

/// One step of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub action: ActionId,
    pub arguments: Vec<ObjectId>,
}

/// Without one, a plan costs its length.
#[derive(Clone, Debug)]
pub struct Metric {
    pub minimize: bool,
    pub expression: Expression,
    pub span: Span,
}

impl Metric {
    /// The expression at the end of a plan of this length.
    pub fn after(&self, steps: usize) -> Expression {
        fn set_time(expression: &mut Expression, time: f64) {
            match expression {
                Expression::TotalTime => *expression = Expression::Number(time),
                Expression::Arithmetic(_, operands) => {
                    operands.iter_mut().for_each(|each| set_time(each, time))
                }
                Expression::Number(_) | Expression::Fluent(_) => {}
            }
        }
        let mut expression = self.expression.clone();
        set_time(&mut expression, steps as f64);
        expression
    }
}
