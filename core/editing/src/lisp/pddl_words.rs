//! The keywords of PDDL and HDDL, by the places where they can stand.

use super::roles::{Keyword, Kind, Slot, Use};

pub static DEFINITION: Slot = Slot::of(&[DEFINE]);
pub static HEADER: Slot = Slot::of(&[KINDS]);
pub static DOMAIN: Slot = Slot::of(&[FLAGGED, DOMAIN_SECTIONS]);
pub static PROBLEM: Slot = Slot::of(&[FOR_DOMAIN, PROBLEM_SECTIONS, FLAGGED]);
pub static GOALS: Slot = Slot::of(&[AGENTS_GOAL, FOR_DOMAIN, FLAGGED]);
pub static REQUIREMENT: Slot = Slot::of(&[FLAGS]);

pub static ACTION: Slot = Slot::of(&[PARAMETERS, ACTION_PARTS, WHILE]);
pub static TASK: Slot = Slot::of(&[PARAMETERS, SELECT]);
pub static METHOD: Slot = Slot::of(&[PARAMETERS, METHOD_PARTS, NETWORK_PARTS, WHILE]);
pub static NETWORK: Slot = Slot::of(&[NETWORK_PARTS, PARAMETERS]);
pub static GOAL: Slot = Slot::of(&[GOAL_PARTS]);
pub static SELECTOR: Slot = Slot::of(&[SELECTORS]);
pub static DIRECTION: Slot = Slot::of(&[DIRECTIONS]);

pub static DOMAIN_NAME: Slot = Slot::of(&[]).naming(&[Kind::Domain], Use::Other);
pub static TYPE: Slot = Slot::of(&[TYPES]).naming(&[Kind::Type], Use::Other);
pub static LABEL: Slot = Slot::of(&[]).naming(&[Kind::Label], Use::Other);
pub static CONDITION: Slot = Slot::of(&[LOGIC, TESTS]).naming(&[Kind::Predicate], Use::Reads);
pub static EFFECT: Slot = Slot::of(&[EFFECTS]).naming(&[Kind::Predicate], Use::Adds);
pub static DELETED: Slot = Slot::of(&[]).naming(&[Kind::Predicate], Use::Deletes);
pub static DERIVED: Slot = Slot::of(&[]).naming(&[Kind::Predicate], Use::Other);
pub static FACT: Slot = Slot::of(&[VALUE]).naming(&[Kind::Predicate], Use::Other);
pub static NUMBER: Slot = Slot::of(&[ARITHMETIC]).naming(&[Kind::Function], Use::Reads);
pub static METRIC: Slot = Slot::of(&[ARITHMETIC, TOTAL_TIME]).naming(&[Kind::Function], Use::Other);
pub static CHANGED: Slot = Slot::of(&[]).naming(&[Kind::Function], Use::Changes);
pub static SCORE: Slot =
    Slot::of(&[FUZZY_LOGIC, ARITHMETIC, TESTS]).naming(&[Kind::Function, Kind::Predicate], Use::Reads);
pub static DECOMPOSED: Slot = Slot::of(&[]).naming(&[Kind::Task], Use::Decomposes);
pub static SUBTASK: Slot = Slot::of(&[SEQUENCE]).naming(&[Kind::Task, Kind::Action], Use::Calls);
pub static ORDERING: Slot = Slot::of(&[ORDER]);

const DEFINE: &[Keyword] = &[Keyword(
    "define",
    "Starts a domain, a problem or an agent's goals.",
    " (${1:domain} ${2:name})\n\t${3}",
)];

const KINDS: &[Keyword] = &[
    Keyword("domain", "The rules: what can hold, and what can be done.", " ${1:name}"),
    Keyword(
        "problem",
        "One situation: what there is, what holds at first, and what is wanted.",
        " ${1:name}",
    ),
    Keyword("goals", "What an agent in a world wants, and when.", " ${1:name}"),
];

const FLAGGED: &[Keyword] =
    &[Keyword(":requirements", "The features of the language that this file uses.", " ${1::strips}")];

const FOR_DOMAIN: &[Keyword] = &[Keyword(":domain", "The domain whose words this file uses.", " ${1}")];

const DOMAIN_SECTIONS: &[Keyword] = &[
    Keyword(
        ":action",
        "Something that can be done: when it can, and what it changes.",
        " ${1:name}\n\t:parameters (${2})\n\t:precondition (and ${3})\n\t:effect (and ${4})",
    ),
    Keyword(":predicates", "The kinds of fact, each with its parameters.", "\n\t(${1:name} ${2:?x})"),
    Keyword(":types", "The kinds of object. `a - b` makes every a a kind of b.", " ${1}"),
    Keyword(":constants", "Objects that every problem has, and that actions can name.", " ${1}"),
    Keyword(":functions", "Numbers that can change, each with its parameters.", " (${1:name})"),
    Keyword(
        ":task",
        "A compound task: something to get done, by one of its methods.",
        " ${1:name} :parameters (${2})",
    ),
    Keyword(
        ":method",
        "One way to do a task: when it applies, and its subtasks.",
        " ${1:name}\n\t:parameters (${2})\n\t:task (${3})\n\t:precondition (and ${4})\n\t:ordered-subtasks (and ${5})",
    ),
    Keyword(
        ":derived",
        "A fact that holds whenever a condition does. No action sets it.",
        " (${1})\n\t(${2})",
    ),
];

const PROBLEM_SECTIONS: &[Keyword] = &[
    Keyword(":objects", "What there is, as in `hall attic - room`.", " ${1}"),
    Keyword(":init", "What holds at first. Any fact that is not listed is false.", "\n\t(${1})"),
    Keyword(":goal", "What must hold in the end.", " (and ${1})"),
    Keyword(":htn", "The tasks to be done.", " :ordered-subtasks (and ${1})"),
    Keyword(":metric", "What makes one plan better than another.", " minimize (${1:total-cost})"),
];

const AGENTS_GOAL: &[Keyword] = &[Keyword(
    ":goal",
    "Something that the agent wants, and when.",
    " ${1:name}\n\t:priority ${2:1}\n\t:when (and ${3})\n\t${4}",
)];

const FLAGS: &[Keyword] = &[
    Keyword(":strips", "Actions that need, add and delete plain facts.", ""),
    Keyword(":typing", "Objects and parameters have types.", ""),
    Keyword(":negative-preconditions", "Conditions may use `not`.", ""),
    Keyword(":disjunctive-preconditions", "Conditions may use `or` and `imply`.", ""),
    Keyword(":equality", "Conditions may compare objects with `=`.", ""),
    Keyword(":existential-preconditions", "Conditions may use `exists`.", ""),
    Keyword(":universal-preconditions", "Conditions may use `forall`.", ""),
    Keyword(":quantified-preconditions", "Conditions may use `exists` and `forall`.", ""),
    Keyword(":conditional-effects", "Effects may use `when` and `forall`.", ""),
    Keyword(":adl", "Types, equality, all of logic in conditions, and conditional effects.", ""),
    Keyword(":derived-predicates", "Facts may follow from others, by `:derived`.", ""),
    Keyword(":action-costs", "Actions may increase `total-cost`.", ""),
    Keyword(":numeric-fluents", "Numbers can be compared and changed.", ""),
    Keyword(":fluents", "An older name for `:numeric-fluents`.", ""),
    Keyword(":hierarchy", "There are tasks and methods.", ""),
    Keyword(":method-preconditions", "Methods may have preconditions.", ""),
    Keyword(":utility", "A task may choose its method by score. Other planners do not read this.", ""),
    Keyword(
        ":acting",
        "Scores, chance, `:while`, pauses and kinds of effect. Other planners do not read these.",
        "",
    ),
];

const PARAMETERS: &[Keyword] = &[Keyword(
    ":parameters",
    "The variables that stand for its objects, as in `?from ?to - place`.",
    " (${1})",
)];

const WHILE: &[Keyword] = &[Keyword(":while", "What must keep holding while it runs.", " (${1})")];

const ACTION_PARTS: &[Keyword] = &[
    Keyword(":precondition", "What must hold for the action to be taken.", " (and ${1})"),
    Keyword(
        ":effect",
        "What the action adds, and with `not` deletes. All else stays as it was.",
        " (and ${1})",
    ),
    Keyword(":planning-effect", "What holds only in the plan, and is never made true.", " (${1})"),
    Keyword(":expected-effect", "What the plan expects the world to bring about.", " (${1})"),
];

const SELECT: &[Keyword] =
    &[Keyword(":select", "The order in which the task's methods are tried.", " ${1:utility}")];

const SELECTORS: &[Keyword] = &[
    Keyword("priority", "Tries the methods as they are written.", ""),
    Keyword("utility", "Tries the method with the highest `:score` first.", ""),
    Keyword("random", "Draws the methods by chance, by their `:weight`.", ""),
];

const METHOD_PARTS: &[Keyword] = &[
    Keyword(":task", "The task that this method does.", " (${1})"),
    Keyword(":precondition", "What must hold for the method to be chosen.", " (and ${1})"),
    Keyword(":score", "How good the method is now, if its task selects by utility.", " ${1:0.5}"),
    Keyword(":weight", "How often the method is drawn, if its task selects at random.", " ${1:1}"),
];

const NETWORK_PARTS: &[Keyword] = &[
    Keyword(":ordered-subtasks", "Tasks and actions to do, one after another.", " (and ${1})"),
    Keyword(":subtasks", "Tasks and actions to do, in any order that `:ordering` allows.", " (and ${1})"),
    Keyword(
        ":ordering",
        "Which subtasks come before which, by their labels.",
        " (and (< ${1:first} ${2:second}))",
    ),
    Keyword(":constraints", "What must hold of the parameters, such as that two differ.", " (${1})"),
    Keyword(":ordered-tasks", "Another name for `:ordered-subtasks`.", " (and ${1})"),
    Keyword(":tasks", "Another name for `:subtasks`.", " (and ${1})"),
];

const GOAL_PARTS: &[Keyword] = &[
    Keyword(":priority", "Of the goals that apply, the highest is pursued first.", " ${1:1}"),
    Keyword(":when", "The goal applies only while this holds.", " (${1})"),
    Keyword(":achieve", "What should come to hold, in a domain without tasks.", " (${1})"),
    Keyword(":perform", "The task to do, in a domain with tasks.", " (${1})"),
];

const DIRECTIONS: &[Keyword] =
    &[Keyword("minimize", "Less is better.", ""), Keyword("maximize", "More is better.", "")];

const TYPES: &[Keyword] = &[
    Keyword("object", "The type of every object.", ""),
    Keyword("either", "In a list of its own: any of several types.", ""),
];

const LOGIC: &[Keyword] = &[
    Keyword("and", "Every part must hold.", " (${1})"),
    Keyword("not", "The part must not hold.", " (${1})"),
    Keyword("or", "At least one part must hold.", " (${1}) (${2})"),
];

const FUZZY_LOGIC: &[Keyword] = &[
    Keyword("and", "In a score: the least of its parts.", " (${1}) (${2})"),
    Keyword("or", "In a score: the greatest of its parts.", " (${1}) (${2})"),
    Keyword("not", "In a score: 1 minus its part.", " (${1})"),
];

const TESTS: &[Keyword] = &[
    Keyword("imply", "If the first part holds, the second must too.", " (${1}) (${2})"),
    Keyword("exists", "Holds for at least one object of the type.", " (${1:?x} - ${2:object}) (${3})"),
    Keyword("forall", "Holds for every object of the type.", " (${1:?x} - ${2:object}) (${3})"),
    Keyword("=", "The two are the same object, or equal numbers.", " ${1} ${2}"),
    Keyword("<", "The first number is less than the second.", " (${1}) ${2}"),
    Keyword("<=", "The first number is at most the second.", " (${1}) ${2}"),
    Keyword(">", "The first number is greater than the second.", " (${1}) ${2}"),
    Keyword(">=", "The first number is at least the second.", " (${1}) ${2}"),
    Keyword("sortof", "The object is of the type.", " ${1:?x} - ${2:object}"),
];

const EFFECTS: &[Keyword] = &[
    Keyword("and", "All these effects happen at once.", " (${1})"),
    Keyword("not", "Deletes the fact.", " (${1})"),
    Keyword("when", "The effect happens only if the condition held before the action.", " (${1}) (${2})"),
    Keyword("forall", "The effect happens for every object of the type.", " (${1:?x} - ${2:object}) (${3})"),
    Keyword("increase", "Adds an amount to a number.", " (${1}) ${2:1}"),
    Keyword("decrease", "Takes an amount from a number.", " (${1}) ${2:1}"),
    Keyword("assign", "Gives a number a new value.", " (${1}) ${2:0}"),
    Keyword("scale-up", "Multiplies a number by a factor.", " (${1}) ${2:2}"),
    Keyword("scale-down", "Divides a number by a factor.", " (${1}) ${2:2}"),
];

const VALUE: &[Keyword] = &[
    Keyword("=", "Gives a number its first value.", " (${1}) ${2:0}"),
    Keyword("and", "Is not needed here: list the facts side by side.", ""),
    Keyword("not", "Is not needed here: a fact that is not listed is false.", ""),
];

const ARITHMETIC: &[Keyword] = &[
    Keyword("+", "The sum.", " ${1} ${2}"),
    Keyword("-", "The first minus the second.", " ${1} ${2}"),
    Keyword("*", "The product.", " ${1} ${2}"),
    Keyword("/", "The first divided by the second.", " ${1} ${2}"),
];

const TOTAL_TIME: &[Keyword] = &[Keyword("total-time", "The number of steps in the plan.", "")];

const SEQUENCE: &[Keyword] = &[
    Keyword("and", "Lists several subtasks.", " (${1})"),
    Keyword("pause", "Stops planning here, until the steps before it are done.", ""),
];

const ORDER: &[Keyword] = &[
    Keyword("<", "The first subtask comes before the second.", " ${1} ${2}"),
    Keyword("and", "Lists several orderings.", " (${1})"),
];
