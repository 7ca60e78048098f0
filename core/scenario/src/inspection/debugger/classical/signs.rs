//! The action that a step of a classical search tries, and the facts in which its node differs from its parent.

use planarium_planner::{Algorithm, Literal, OperatorId, State};

use super::super::signs::{Reading, Sign, Wanted};
use super::Classical;

pub enum Move {
    /// From the node that this step made.
    Successor(u32, OperatorId),
    /// Graphplan tries an action for a goal.
    Support(OperatorId, Literal),
}

pub struct Memo {
    /// Those that are wanted, as they read when true.
    facts: Vec<(Literal, Reading)>,
    /// Siblings come in a row, so their parent's state is worked out once.
    parent: Option<(u32, State)>,
}

impl Classical {
    pub fn earlier_steps(&self) -> u32 {
        self.earlier
    }

    pub fn memo(&self, wanted: Wanted) -> Memo {
        let (insight, names) = (&self.words.insight, &self.words.names);
        let facts = (0..insight.task.fact_count()).map(Literal::of).filter_map(|literal| {
            let fact = insight.fact(literal)?;
            let word = &names.domain.predicates[fact.predicate.index()].name.text;
            let arguments: Vec<_> =
                fact.arguments.iter().map(|id| &*names.objects[id.index()].name.text).collect();
            let reading =
                Reading { word: word.clone(), arguments: arguments.join(" "), is_number: false, value: 1.0 };
            wanted(word, &reading.arguments).then_some((literal, reading))
        });
        Memo { facts: facts.collect(), parent: None }
    }

    pub fn signs(&self, step: u32, Memo { facts, parent }: &mut Memo) -> Vec<Sign> {
        let (Some(made), insight) = (self.trace.made_move(step), &self.words.insight) else {
            return Vec::new();
        };
        let (Move::Successor(_, operator) | Move::Support(operator, _)) = made;
        let mut signs = vec![Sign::Tried(self.words.span(operator))];
        let mut note = |now_holds: &dyn Fn(Literal) -> bool| {
            for (fact, reading) in facts.iter() {
                let value = [*fact, fact.negated()].into_iter().find(|&each| now_holds(each));
                let changed =
                    |literal: Literal| Reading { value: literal.is_positive().into(), ..reading.clone() };
                signs.extend(value.map(changed).map(Sign::Changed));
            }
        };
        match made {
            _ if facts.is_empty() => {}
            Move::Support(_, goal) => note(&|literal| literal == goal),
            // What leaves the subgoal is what the action is there to bring about.
            Move::Successor(from, _) if insight.strategy.algorithm == Algorithm::Backward => {
                let [before, after] = [from, step].map(|made| insight.regress(&self.trace.path_to(made)));
                note(&|literal| before.contains(&literal) && !after.contains(&literal));
            }
            Move::Successor(from, _) => {
                parent.take_if(|(known, _)| *known != from);
                let replay = || (from, insight.progress(&insight.start, &self.trace.path_to(from)));
                let (_, before) = parent.get_or_insert_with(replay);
                let after = insight.progress(before, &[operator]);
                note(&|literal| after.satisfies(&[literal]) && !before.satisfies(&[literal]));
            }
        }
        signs
    }
}
