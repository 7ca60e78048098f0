use crate::faults::check_against;
use crate::support::{ERRANDS, FERRY, sound};
use planarium_base::{Diagnostic, Diagnostics};
use planarium_pddl::{warn_of_domain_slips, warn_of_problem_slips};

fn slips(text: &str) -> Vec<Diagnostic> {
    let ((domain, problem, _), mut diagnostics) = (sound(text), Diagnostics::default());
    warn_of_domain_slips(&domain, &mut diagnostics);
    warn_of_problem_slips(&domain, &problem, &mut diagnostics);
    diagnostics.into_sorted()
}

#[test]
fn each_kind_of_slip_is_found_and_nothing_else() {
    let text = include_str!("faults/slips.pddl");
    check_against(text, slips(text));
}

#[test]
fn sound_models_have_none() {
    assert_eq!((slips(FERRY), slips(ERRANDS)), (vec![], vec![]));
}

#[test]
fn slips_are_found_in_the_textbooks_notation() {
    for (old, new, place, words) in [
        ("¬Moored(from) ∧ ", "", "Moored(to)", "leaves (Moored ?from) true"),
        ("∧ ¬Tired", "∧ Fed(A)", "Fed(A)", "nothing makes `Fed` true in the first place, so the goal"),
        ("Moored(West) ∧ ", "", "Moored(from)", "so `Cross` can never be taken"),
        ("∧ ¬Tired", "∧ ¬At(A, East)", "¬At(A, East)", "the goal contradicts itself"),
    ] {
        let text = FERRY.replace(old, new);
        let [slip] = &slips(&text)[..] else { panic!("{:?}", slips(&text)) };
        assert!(&text[slip.span.range()] == place && slip.message.contains(words), "{slip:?}");
    }
}

#[test]
fn each_slip_in_a_hierarchy_is_found_and_nothing_else() {
    let text = include_str!("faults/slips.hddl");
    check_against(text, slips(text));
    let without_tasks = slips(&text.replace("(:htn :subtasks (tend border))", "(:goal (sown border))"));
    assert!(without_tasks.iter().any(|slip| slip.message.contains("this problem sets none")));
}
