//! The keywords of JSHOP2, by the places where they can stand.

use super::roles::{Keyword, Kind, Slot, Use};

pub static DEFINITION: Slot = Slot::of(&[DEFINITIONS]);
pub static RULE: Slot = Slot::of(&[RULES]);
pub static DOMAIN_NAME: Slot = Slot::of(&[]).naming(&[Kind::Domain], Use::Other);
pub static CONDITION: Slot = Slot::of(&[LOGIC, CALL]).naming(&[Kind::Predicate], Use::Reads);
pub static ADDED: Slot = Slot::of(&[EFFECTS]).naming(&[Kind::Predicate], Use::Adds);
pub static DELETED: Slot = Slot::of(&[EFFECTS]).naming(&[Kind::Predicate], Use::Deletes);
pub static FACT: Slot = Slot::of(&[]).naming(&[Kind::Predicate], Use::Other);
pub static SUBTASK: Slot = Slot::of(&[ORDERS]).naming(&[Kind::Task, Kind::Action], Use::Calls);
pub static CALLED: Slot = Slot::of(&[CALL]);
pub static FUNCTION: Slot = Slot::of(&[FUNCTIONS]);

const DEFINITIONS: &[Keyword] = &[
    Keyword("defdomain", "The rules: operators, methods and axioms.", " ${1:name} (\n\t${2})"),
    Keyword(
        "defproblem",
        "One situation: its domain, the facts at first, and the tasks to do.",
        " ${1:name} ${2:domain}\n\t(${3})\n\t(${4})",
    ),
];

const RULES: &[Keyword] = &[
    Keyword(
        ":operator",
        "A step of a plan: its head, precondition, delete list, add list and perhaps cost.",
        " (!${1:name} ${2:?x})\n\t(${3}) ; needs\n\t(${4}) ; deletes\n\t(${5}) ; adds\n",
    ),
    Keyword(
        ":method",
        "Ways to do a task. The first branch whose precondition holds gives the subtasks.",
        " (${1:task} ${2:?x})\n\t${3:branch}\n\t(${4})\n\t(${5})",
    ),
    Keyword(":-", "An axiom: its head holds whenever the condition does.", " (${1:name} ${2:?x})\n\t(${3})"),
];

const LOGIC: &[Keyword] = &[
    Keyword("not", "Holds if the condition cannot be proved. It binds nothing.", " (${1})"),
    Keyword("or", "At least one part must hold.", " (${1}) (${2})"),
    Keyword("and", "Every part must hold. A plain list says the same.", " (${1})"),
    Keyword("imply", "If the first part holds, the second must too.", " (${1}) (${2})"),
    Keyword("forall", "Whenever the first condition holds, the second must too.", " (${1:?x}) (${2}) (${3})"),
    Keyword("assign", "Binds a variable to a value.", " ${1:?x} ${2}"),
    Keyword(":first", "Takes only the first way in which the condition holds.", " (${1})"),
    Keyword(
        ":sort-by",
        "Tries the ways in which the condition holds in the order of a variable.",
        " ${1:?x} < (${2})",
    ),
];

const CALL: &[Keyword] = &[Keyword("call", "Works out a function, as in `(call + ?x 1)`.", " ${1}")];

const EFFECTS: &[Keyword] = &[
    Keyword(
        "forall",
        "Changes these facts for every way in which the condition holds.",
        " (${1:?x}) (${2}) (${3})",
    ),
    Keyword(":protection", "While it is in force, no operator can delete the fact.", " (${1})"),
];

const ORDERS: &[Keyword] = &[
    Keyword(":unordered", "These tasks may be done in any order, and may interleave.", " (${1}) (${2})"),
    Keyword(":immediate", "This task comes straight after the one before it.", " ${1}"),
];

const FUNCTIONS: &[Keyword] = &[
    Keyword("+", "The sum.", ""),
    Keyword("-", "The first minus the others.", ""),
    Keyword("*", "The product.", ""),
    Keyword("/", "The first divided by the others.", ""),
    Keyword("^", "The first to the power of the second.", ""),
    Keyword("<", "Each is less than the next.", ""),
    Keyword("<=", "Each is at most the next.", ""),
    Keyword(">", "Each is greater than the next.", ""),
    Keyword(">=", "Each is at least the next.", ""),
    Keyword("=", "They are equal.", ""),
    Keyword("!=", "They differ.", ""),
    Keyword("member", "The item is in the list.", ""),
];
