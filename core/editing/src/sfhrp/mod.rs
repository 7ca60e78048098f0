//! SF-HRP: the tree as written, edits to it as changes of text, completion, hover, ids and formatting.

mod comments;
mod complete_field;
mod complete_xml;
mod context;
mod document;
mod draft;
mod edit;
mod elements;
mod fields;
mod format;
mod formula;
mod glossary;
mod ids;
mod infix;
mod lexer;
mod placing;
mod priorities;
mod structure;
mod tree;
mod words;

pub use complete_field::complete_field;
pub use complete_xml::{complete, hover};
pub use edit::{Edit, Edited, Field, Flag, Part, Place, Refusal, edit};
pub(crate) use format::format;
pub(crate) use ids::{definition, renamable, rename};
pub use tree::{EmergencyNode, PlanNode, RuleNode, SfhrPlanNode, Tree, tree};
