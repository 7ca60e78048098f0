use planarium_pddl::Printer;
use planarium_pddl::model::{Domain, Object};

use crate::controllers::deliberative::Mind;

/// All that it takes to put a plan into the user's words.
#[derive(Clone, Copy)]
pub struct Lexicon<'a> {
    pub domain: &'a Domain,
    pub objects: &'a [Object],
}

impl<'a> Lexicon<'a> {
    pub fn printer(self) -> Printer<'a> {
        Printer::new(self.domain, self.objects)
    }
}

impl Mind {
    pub fn lexicon(&self) -> Lexicon<'_> {
        Lexicon { domain: &self.domain, objects: &self.binding.objects }
    }
}
