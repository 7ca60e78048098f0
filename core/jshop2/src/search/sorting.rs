//! Gathers all the proofs of a condition in a table, and offers them in order, for `:sort-by`.

use planarium_base::Span;

use super::choices::Rest;
use super::{Next, Search};
use crate::code::{Op, Order};
use crate::functions::Value;
use crate::model::Domain;
use crate::print::Printed;
use crate::term::Term;
use crate::{Fault, fault};

impl Search {
    /// What the slots of the current frame start as. A row has as many terms.
    pub(super) fn blank<'a>(&self, domain: &'a Domain) -> &'a [Term] {
        &domain.rule(self.frames[self.frame as usize].rule).blank
    }

    pub(super) fn table(&mut self, domain: &Domain, slot: u32) -> usize {
        self.scope(domain).get(slot).0 as usize
    }

    pub(super) fn gather(&mut self, domain: &Domain, slot: u32) {
        let table = Term(self.tables.len() as u32);
        self.tables.push(Vec::new());
        self.scope(domain).set(slot, table);
    }

    pub(super) fn keep(&mut self, domain: &Domain, slot: u32) -> Next {
        let (table, width) = (self.table(domain, slot), self.blank(domain).len());
        let base = self.frames[self.frame as usize].base as usize;
        self.tables[table].extend(&self.slots.values[base..base + width]);
        self.tabled += width;
        self.slots.work += width as u64 / 8;
        Next::Fail
    }

    /// Binds the variables as they were in a row.
    pub(super) fn restore(&mut self, domain: &Domain, table: usize, row: usize) {
        let blank = self.blank(domain);
        for (slot, _) in blank.iter().enumerate().filter(|(_, name)| name.is_variable()) {
            let value = self.tables[table][row * blank.len() + slot];
            self.scope(domain).set(slot as u32, value);
        }
    }

    pub(super) fn sort(
        &mut self,
        domain: &Domain,
        table: u32,
        key: u32,
        order: Order,
        span: Span,
    ) -> Result<Next, Fault> {
        let (table, width) = (self.table(domain, table), self.blank(domain).len());
        let (rows, terms) = (&self.tables[table], &self.state.terms);
        let misfit = |what: String| {
            let hint = "the condition must bind it, and `<` and `>` sort only numbers";
            fault(span, format!("`:sort-by` cannot sort by {what}"), hint)
        };
        let value = |row: &[Term]| match (row[key as usize], order) {
            (key, _) if !key.is_ground() => Err(misfit("a variable that is unbound".into())),
            (key, Order::Rising | Order::Falling) if terms.as_number(key).is_none() => {
                Err(misfit(format!("`{}`", Printed(terms, key).brief())))
            }
            (key, _) => Value::export(terms, key, 0).map_err(misfit),
        };
        // A lone row is never compared, so JSHOP2 accepts any key in it.
        if rows.len() > width {
            let keys = rows.chunks(width).map(value).collect::<Result<Vec<_>, _>>()?;
            let sorted = merge_sort(keys.len(), &|one, other| match (order, &keys[one], &keys[other]) {
                (Order::Host(index), one, other) => domain.functions.comparators[index].1(one, other).is_lt(),
                (Order::Rising, Value::Number(one), Value::Number(other)) => one < other,
                (Order::Falling, Value::Number(one), Value::Number(other)) => one > other,
                _ => false,
            });
            self.slots.work += keys.len() as u64 * u64::from(keys.len().ilog2());
            self.tables[table] =
                sorted.iter().flat_map(|&row| &rows[row * width..][..width]).copied().collect();
        }
        Ok(self.try_row(domain, 0))
    }

    pub(super) fn try_row(&mut self, domain: &Domain, row: u32) -> Next {
        let rule = domain.rule(self.frames[self.frame as usize].rule);
        let Op::Sort { table, .. } = rule.code[self.pc as usize].op else { return Next::Fail };
        let table = self.table(domain, table);
        if row as usize * rule.blank.len() == self.tables[table].len() {
            return Next::Fail;
        }
        self.leave(Rest::Rows(row + 1), self.pc);
        self.restore(domain, table, row as usize);
        self.go_on()
    }
}

/// `0..count` in a stable order. The standard sorts may panic if a host's comparator contradicts itself.
fn merge_sort(count: usize, is_less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let (mut sorted, mut run): (Vec<usize>, usize) = ((0..count).collect(), 1);
    while run < count {
        let mut merged = Vec::with_capacity(count);
        for both in sorted.chunks(2 * run) {
            let (mut left, mut right) = both.split_at(run.min(both.len()));
            while let (Some(&one), Some(&other)) = (left.first(), right.first()) {
                let side = if is_less(other, one) { &mut right } else { &mut left };
                merged.push(side[0]);
                *side = &side[1..];
            }
            merged.extend(left.iter().chain(right));
        }
        (sorted, run) = (merged, 2 * run);
    }
    sorted
}
