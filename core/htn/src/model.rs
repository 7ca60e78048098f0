use crate::check_domain;
use crate::matching::Programs;
use crate::sorts::Types;
use planarium_base::Diagnostics;
use planarium_pddl::model::{Domain, Method, Object, Selector};
use std::sync::Arc;

/// A domain and its objects, compiled once for any number of searches.
#[derive(Debug)]
pub struct Model {
    pub(crate) domain: Arc<Domain>,
    pub(crate) types: Arc<Types>,
    pub(crate) actions: Vec<Programs>,
    pub(crate) methods: Vec<Programs>,
    pub(crate) is_totally_ordered: bool,
}

impl Model {
    /// `objects` start with the domain's constants. Fails on what [`check_domain`] reports.
    pub fn new(domain: Arc<Domain>, objects: &[Object], diagnostics: &mut Diagnostics) -> Option<Self> {
        let errors = diagnostics.error_count();
        check_domain(&domain, diagnostics);
        let is_drawn = |method: &Method| domain.tasks[method.task.index()].selector == Selector::Random;
        (diagnostics.error_count() == errors).then(|| Self {
            is_totally_ordered: domain.methods.iter().all(|method| method.network.is_totally_ordered()),
            types: Arc::new(Types::new(&domain, objects)),
            actions: domain.actions.iter().map(Programs::of_action).collect(),
            methods: domain
                .methods
                .iter()
                .map(|method| Programs::of_method(method, is_drawn(method)))
                .collect(),
            domain: Arc::clone(&domain),
        })
    }

    pub fn domain(&self) -> &Arc<Domain> {
        &self.domain
    }
}
