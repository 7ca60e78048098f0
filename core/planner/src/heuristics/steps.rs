//! FF with every action at a cost of 1, on the operators or on their factored graph.

use super::{FactoredFf, Ff, Query};
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::factoring::RelaxedGraph;
use crate::task::OperatorId;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) enum Steps {
    Plain(Box<Ff>),
    Factored(Box<FactoredFf>),
}

impl Steps {
    #[inline]
    pub fn new(graph: Option<Arc<RelaxedGraph>>, query: Query, budget: &mut Budget) -> Resumable<Self> {
        Ok(match graph {
            Some(graph) => Self::Factored(FactoredFf::new(graph, query, budget)?.into()),
            None => Self::Plain(Ff::counting_steps(query, budget)?.into()),
        })
    }

    #[inline]
    pub fn start(&mut self, query: Query) {
        match self {
            Self::Plain(ff) => ff.start(query.task),
            Self::Factored(ff) => ff.start(query),
        }
    }

    #[inline]
    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        match self {
            Self::Plain(ff) => ff.run(query, budget),
            Self::Factored(ff) => ff.run(query, budget),
        }
    }

    #[inline]
    pub fn prefers(&self, operator: OperatorId, query: Query, budget: &mut Budget) -> bool {
        match self {
            Self::Plain(ff) => ff.prefers(operator, query, budget),
            Self::Factored(ff) => ff.prefers(operator, query, budget),
        }
    }

    /// What the steps of the last relaxed plan really cost, if that is known.
    pub fn price(&self) -> Option<Cost> {
        if let Self::Factored(ff) = self { Some(ff.price) } else { None }
    }
}
