//! A line of help for each word of the format.

pub(super) fn element(name: &str) -> &'static str {
    match name {
        "agent" => "the whole behaviour: one or more SF-HRP plans",
        "sfhrplan" => "a tree of rules, with phases to gather objects, end and clean up",
        "cond" => "a condition in postfix order; an empty one always holds",
        "elem" => "one of the world's conditions",
        "and" => "holds if both of the two operands before it do",
        "or" => "holds if either of the two operands before it does",
        "not" => "holds if the operand before it does not",
        "type" => "the name of a condition or an action",
        "param" => "an argument: an object or a whole number",
        "init" => "what to gather before execution: the first list that is within reach",
        "list" => "objects that are needed together",
        "object" => "one particular object",
        "class" => "any one object of a class",
        "hrplan" => "the plans of the execution phase",
        "plan" => "rules, of which the candidate with the highest priority runs",
        "rule" => "if its condition holds, it may run",
        "prio" => "of the candidates in a plan, the one with the highest number wins",
        "weight" => "the rule's share of the draw between equal priorities; 1 if left out",
        "flags" => "when a rule outlasts its condition, or resists interruption",
        "sticky" => "a waiting rule stays a candidate for a while after its condition stops holding",
        "relsafe" => "once running, the rule goes on though its condition stops holding",
        "intersafe" => "once running, the rule gives way only to an emergency",
        "sttout" => "how many ticks a sticky rule outlasts its condition",
        "exec" => "what the rule does: actions, a call to a plan, success or fail",
        "action" => "one of the world's actions",
        "term" => "what to do when execution ends",
        "succ" => "the actions that follow success",
        "fail" => "the actions that follow failure",
        "cleanup" => "whether to put the gathered objects away at the end",
        "switchout" => "the actions to take when a higher plan suspends this one",
        "switchin" => "the actions to take before this plan resumes",
        "emergency" => "actions that interrupt the plan when a condition becomes true",
        _ => "",
    }
}

pub(super) fn attribute(name: &str) -> &'static str {
    match name {
        "id" => "the name by which calls, the inspector and messages know it",
        "prio" => "a released plan suspends one with a lower number",
        "reacquire" => "whether losing a gathered object leads back to initialization",
        "entry" => "the id of the plan in which execution starts",
        "type" => "what kind of thing the rule does",
        "enabled" => "whether there is a cleanup phase",
        _ => "",
    }
}

pub(super) const PLAN: &str = "a plan in this file";

/// The values of an `exec`'s `type`.
pub(super) const EXECS: [(&str, &str); 4] = [
    ("action", "performs actions, one after another"),
    ("plan", "calls a plan, which chooses among its own rules"),
    ("success", "ends this plan as a success"),
    ("fail", "ends this plan as a failure"),
];
