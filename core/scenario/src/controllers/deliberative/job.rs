//! Long work that a checkpoint can hold: its input, and the units granted so far.
//!
//! Invariant: whether a job is done, and with what, depends only on those two. So all copies of a
//! job share what any of them has found out, and going back in time recomputes nothing.

use std::cell::RefCell;
use std::rc::Rc;

use planarium_base::Progress;
use planarium_planner::Improvement;

use crate::controllers::prices::Price;

pub trait Work: Clone {
    type Output: Clone;

    fn step(&mut self, units: u64) -> Progress<Self::Output>;
    fn spent(&self) -> u64;

    /// Of an anytime search, if it has found more than `known` plans.
    fn best(&self, _known: usize) -> Option<Best<Self::Output>> {
        None
    }
}

/// What an anytime search would answer if it were stopped.
#[derive(Clone)]
pub struct Best<T> {
    pub output: T,
    pub improvements: Rc<[Improvement]>,
}

#[derive(Clone)]
pub struct Job<W: Work> {
    input: Rc<W>,
    paid: u64,
    known: Rc<RefCell<Known<W>>>,
}

struct Known<W: Work> {
    price: Price,
    /// This many operations are too few.
    too_few: u64,
    /// The work after those, unless it was let go.
    unfinished: Option<W>,
    end: Option<End<W::Output>>,
    /// Each with the operations that had been granted when it was first seen.
    bests: Vec<(u64, Best<W::Output>)>,
}

struct End<T> {
    /// This many operations are enough.
    enough: u64,
    spent: u64,
    output: T,
}

/// The units left in a tick, and the count of those really worked.
pub struct Allowance {
    pub left: u64,
    pub worked: u64,
}

impl<W: Work> Job<W> {
    pub fn new(input: W) -> Self {
        Self::priced(input, Price::PAR)
    }

    pub fn priced(input: W, price: Price) -> Self {
        // The original does the work, because a clone lacks the room that it has reserved.
        let (input, unfinished) = (Rc::new(input.clone()), Some(input));
        let known = Known { price, too_few: 0, unfinished, end: None, bests: Vec::new() };
        Self { input, paid: 0, known: Rc::new(RefCell::new(known)) }
    }

    /// The same work, of which nothing is known or paid.
    pub fn afresh(&self) -> Self {
        Self::priced(W::clone(&self.input), self.known.borrow().price)
    }

    pub fn input(&self) -> &W {
        &self.input
    }

    pub fn paid(&self) -> u64 {
        self.paid
    }

    /// The operations that it has been paid for.
    pub fn granted(&self) -> u64 {
        self.known.borrow().price.buys(self.paid)
    }

    /// The further operations that these units would pay for.
    pub fn buys(&self, units: u64) -> u64 {
        self.known.borrow().price.buys(self.paid.saturating_add(units)) - self.granted()
    }

    /// Takes what it needs of the allowance. With the output come the units that it took in all.
    pub fn advance(&mut self, allowance: &mut Allowance) -> Option<(W::Output, u64)> {
        let offered = std::mem::take(&mut allowance.left);
        self.paid += offered;
        let (granted, known) = (self.granted(), &mut *self.known.borrow_mut());
        if granted > known.too_few && known.end.as_ref().is_none_or(|end| granted < end.enough) {
            let (mut work, had) = match known.unfinished.take() {
                Some(work) => (work, known.too_few),
                None => (W::clone(&self.input), 0),
            };
            let before = work.spent();
            let progress = work.step(granted - had);
            allowance.worked += known.price.of(work.spent()) - known.price.of(before);
            let plans = known.bests.last().map_or(0, |(_, best)| best.improvements.len());
            known.bests.extend(work.best(plans).map(|best| (granted, best)));
            match progress {
                Progress::Working => (known.too_few, known.unfinished) = (granted, Some(work)),
                Progress::Done(output) => {
                    known.end = Some(End { enough: granted, spent: known.price.of(work.spent()), output });
                }
            }
        }
        let end = known.end.as_ref().filter(|end| granted >= end.enough)?;
        allowance.left = self.paid.saturating_sub(end.spent).min(offered);
        Some((end.output.clone(), end.spent))
    }

    /// As of this copy's grants. Copies agree on it as long as they are granted the same slices.
    pub fn best(&self) -> Option<Best<W::Output>> {
        let (granted, known) = (self.granted(), self.known.borrow());
        known.bests.iter().rfind(|(seen, _)| *seen <= granted).map(|(_, best)| best.clone())
    }

    /// Frees the unfinished work, which checkpoints would otherwise keep alive.
    pub fn let_go(&self) {
        self.known.borrow_mut().unfinished = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Done after 25 units.
    #[derive(Clone)]
    struct Count(u64);

    impl Work for Count {
        type Output = ();

        fn step(&mut self, units: u64) -> Progress<()> {
            self.0 = (self.0 + units).min(25);
            if self.0 == 25 { Progress::Done(()) } else { Progress::Working }
        }

        fn spent(&self) -> u64 {
            self.0
        }
    }

    fn grant(job: &mut Job<Count>, units: u64) -> (bool, u64, u64) {
        let mut allowance = Allowance { left: units, worked: 0 };
        (job.advance(&mut allowance).is_some(), allowance.left, allowance.worked)
    }

    #[test]
    fn a_copy_ends_at_the_same_grant_without_working() {
        let mut job = Job::new(Count(0));
        let mut copy = job.clone();
        assert_eq!(
            [10; 3].map(|units| grant(&mut job, units)),
            [(false, 0, 10), (false, 0, 10), (true, 5, 5)]
        );
        assert_eq!(
            [10; 3].map(|units| grant(&mut copy, units)),
            [(false, 0, 0), (false, 0, 0), (true, 5, 0)]
        );
    }

    #[test]
    fn a_price_takes_the_same_units_however_they_are_sliced() {
        for slice in [1, 7, 100] {
            let (mut job, mut paid) = (Job::priced(Count(0), Price { fee: 12, for_ten: 15 }), 0);
            loop {
                let (is_done, left, _) = grant(&mut job, slice);
                paid += slice - left;
                if is_done {
                    break;
                }
            }
            assert_eq!(paid, 12 + 38, "in slices of {slice}");
        }
    }

    #[test]
    fn what_no_copy_knows_is_worked_out_from_the_input() {
        let mut job = Job::new(Count(0));
        let mut copy = job.clone();
        grant(&mut job, 20);
        job.let_go();
        assert_eq!(grant(&mut job, 20), (true, 15, 25));
        assert_eq!([24, 1].map(|units| grant(&mut copy, units)), [(false, 0, 24), (true, 0, 1)]);
    }
}
