//! Builds the indexes that searches share, over all the operators or only some.

use super::{Literal, OperatorId, Operators};
use crate::budget::{Budget, Resumable};
use crate::store::{Inversion, Rows};

#[derive(Clone, Debug, Default)]
pub(crate) struct Indexing {
    inversion: Option<Inversion>,
    done: Vec<Rows<OperatorId>>,
}

impl Indexing {
    /// Consumers, achievers and watchers. `is_kept` is asked about relaxed operators.
    pub fn run(
        &mut self,
        operators: &Operators,
        literals: usize,
        is_kept: &dyn Fn(OperatorId) -> bool,
        budget: &mut Budget,
    ) -> Resumable<[Rows<OperatorId>; 3]> {
        while self.done.len() < 3 {
            let count = if self.done.len() < 2 { operators.relaxed_len() } else { operators.len() };
            let literals_of = |operator| match &self.done[..] {
                _ if !is_kept(operator) => &[],
                [] => operators.preconditions(operator),
                [_] => operators.effects(operator),
                [consumers, ..] => watched(operators, consumers, operator),
            };
            let inversion = self.inversion.get_or_insert_with(|| Inversion::new(count, literals));
            let index = inversion.run(&literals_of, budget)?;
            self.done.push(index);
            self.inversion = None;
        }
        Ok([0, 1, 2].map(|index| std::mem::take(&mut self.done[index])))
    }
}

/// The positive precondition that the fewest operators share, which tends to be the least often true.
fn watched<'a>(
    operators: &'a Operators,
    consumers: &Rows<OperatorId>,
    operator: OperatorId,
) -> &'a [Literal] {
    let positive = operators.preconditions(operator).iter().filter(|literal| literal.is_positive());
    positive.min_by_key(|literal| consumers.places(literal.index()).len()).map_or(&[], std::slice::from_ref)
}
