use super::Literal;
use crate::store::TupleSet;
use planarium_pddl::model::{Fact, ObjectId, PredicateId};

/// Gives each changeable fact a number, and knows the truth of all the others.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    predicates: Vec<Table>,
    count: usize,
}

#[derive(Clone, Debug)]
struct Table {
    /// Every fact that can hold, the changeable ones first.
    rows: TupleSet,
    changeable: usize,
    first_number: usize,
}

impl Facts {
    /// Takes, for each predicate, its facts and how many of them are changeable.
    pub fn new(tables: impl Iterator<Item = (TupleSet, usize)>) -> Self {
        let mut facts = Self { predicates: Vec::new(), count: Literal::ALWAYS.fact() + 1 };
        for (rows, changeable) in tables {
            facts.predicates.push(Table { rows, changeable, first_number: facts.count });
            facts.count += changeable;
        }
        facts
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// [`Literal::ALWAYS`] for a static fact, and [`Literal::NEVER`] for one that cannot hold.
    pub fn literal(&self, predicate: usize, arguments: &[u32]) -> Literal {
        let Some(table) = self.predicates.get(predicate) else { return Literal::NEVER };
        match table.rows.find(arguments) {
            Some(row) if row < table.changeable => Literal::of(table.first_number + row),
            Some(_) => Literal::ALWAYS,
            None => Literal::NEVER,
        }
    }

    pub fn can_change(&self, relation: usize) -> bool {
        self.predicates.get(relation).is_some_and(|table| table.changeable > 0)
    }

    /// A fact that follows from the rest of a state. These come after all that actions change.
    pub fn add(&mut self) -> Literal {
        self.count += 1;
        Literal::of(self.count - 1)
    }

    /// The fact that a literal is about. `None` for the one that stands for every static fact, and for
    /// those that are derived.
    pub fn fact(&self, literal: Literal) -> Option<Fact> {
        let predicate = self.predicates.iter().rposition(|table| table.first_number <= literal.fact())?;
        let table = &self.predicates[predicate];
        let row = Some(literal.fact() - table.first_number).filter(|&row| row < table.changeable)?;
        let arguments = table.rows.get(row).iter().copied().map(ObjectId);
        Some(Fact { predicate: PredicateId::new(predicate), arguments: arguments.collect() })
    }

    pub fn bytes(&self) -> u64 {
        self.predicates.iter().map(|table| table.rows.len() as u64 * table.rows.bytes_each()).sum()
    }
}
