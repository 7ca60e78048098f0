use super::TupleSet;
use crate::budget::{Budget, Resumable};

/// A map from lists of any length to numbers. It is a trie: each list is a shorter one and one more word.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    lists: TupleSet,
    names: Vec<Option<u32>>,
}

impl Names {
    pub fn new() -> Self {
        Self { lists: TupleSet::new(2), names: vec![None] }
    }

    /// The place for the list's number.
    pub fn name(
        &mut self,
        words: &mut dyn Iterator<Item = u32>,
        budget: &mut Budget,
    ) -> Resumable<&mut Option<u32>> {
        let mut list = 0;
        for word in words {
            let (row, is_new) = self.lists.insert(&[list as u32, word], budget)?;
            if is_new {
                budget.reserve(1, 8)?;
                self.names.push(None);
            }
            list = row + 1;
        }
        Ok(&mut self.names[list])
    }
}
