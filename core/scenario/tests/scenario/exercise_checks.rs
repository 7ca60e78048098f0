//! Each kind of check, passing and failing.

use planarium::internal::{CheckResult, Exercise};
use planarium::{Run, Scenario, Source};

use crate::support::edited;

fn with_sheet(mut scenario: Scenario, sheet: &str) -> Scenario {
    let sheet = format!("format = 1\nedit = [\"{}\"]\n{sheet}", scenario.files[1].name);
    scenario.files.push(Source::new("exercise.toml", sheet));
    scenario
}

fn judged(scenario: &Scenario, check: &str) -> CheckResult {
    let scenario = with_sheet(scenario.clone(), &format!("[[checks]]\ntitle = 'it'\n{check}"));
    let exercise = Exercise::read(&scenario).unwrap();
    exercise.judge(0, &exercise.own_answer().unwrap())
}

#[track_caller]
fn assert_judges(scenario: &Scenario, cases: &[(&str, bool, &str)]) {
    for (check, is_passed, sentence) in cases {
        let result = judged(scenario, check);
        assert!(
            result.is_passed == *is_passed && result.sentence.contains(sentence),
            "{check}: {}",
            result.sentence
        );
        assert_eq!(result.moment.is_none(), *is_passed);
    }
}

fn robot() -> Scenario {
    Scenario::example("robot").unwrap()
}

fn ghost() -> Scenario {
    edited("robot", &[("robot.pddl", "(not (box-in ?b ?r))", "")])
}

#[test]
fn plans_are_judged_by_cost_and_by_what_they_use() {
    assert_judges(
        &robot(),
        &[
            ("solvable = true", true, "It has a plan of"),
            ("solvable = false", false, "It has a plan, of"),
            ("cost = 11", true, "costs 11."),
            ("cost = [12, 20]", false, "costs 11, and should cost from 12 to 20."),
            ("parallel-steps = 7", true, "needs 7 parallel steps."),
            ("parallel-steps = 6", false, "should need 6"),
            ("uses = 3", true, "uses 3"),
            ("uses = 4", false, "at least 4"),
            ("places = 2", true, "2 places"),
            ("places = 3", false, "at least 3"),
        ],
    );
    let twin = edited("robot", &[("robot.pddl", "(not (robot-in ?from))", "")]);
    assert_judges(&twin, &[("places = 2", false, "is in two places")]);
    let stuck = edited("robot", &[("removal.pddl", "(empty left) (empty right)", "")]);
    assert_judges(
        &stuck,
        &[("solvable = false", true, "No plan"), ("cost = 11", false, ") can never hold.")],
    );
}

#[test]
fn a_bad_plan_must_be_rejected_for_the_right_reason() {
    assert_judges(&edited("couriers", &[]), &[("rejects = ['(wait)']", false, "Only a classical domain")]);
    assert_judges(
        &robot(),
        &[
            ("rejects = ['(roll hall study)', '(grab left books hall)']\nstep = 2", true, "robot-in hall"),
            ("rejects = ['(roll hall study)']", true, "box-in"),
            (
                "rejects = ['(roll hall study)', '(roll study hall)']\nstep = 2",
                false,
                "Step 2, (roll study hall), is allowed",
            ),
            (
                "rejects = ['(roll study hall)', '(roll study hall)']\nstep = 2",
                false,
                "should get as far as step 2",
            ),
            ("rejects = ['(rol hall study)']", false, "your domain has roll, and no rol"),
            ("rejects = ['(roll study)']", false, "your roll takes 2 arguments"),
            ("rejects = ['(grab books left hall)']", false, "does not fit the declarations"),
            ("rejects = ['(grab books left hall)']\nstep = 1", true, "not of the type arm"),
            ("rejects = ['(roll hall attic)']", false, "does not fit the declarations"),
            ("accepts = ['(roll hall study)']", false, "box-in"),
        ],
    );
    let short = edited("robot", &[("removal.pddl", "(:goal (and", "(:goal (or")]);
    let plan = "['(grab left books hall)', '(roll hall study)', '(release left books study)']";
    assert_judges(
        &short,
        &[(&format!("accepts = {plan}"), true, "valid"), (&format!("rejects = {plan}"), false, "is valid")],
    );
}

#[test]
fn what_must_be_impossible_is_shown_happening() {
    let check = "impossible = '(and (box-in books hall) (box-in books study))'";
    assert_judges(
        &robot(),
        &[(check, true, "false in all"), ("impossible = '(lost books)'", false, "unknown predicate lost")],
    );
    assert_judges(&ghost(), &[(check, false, "(box-in books study)) can hold, and never should.")]);
    let moment = judged(&ghost(), check).moment.unwrap();
    let mut run = Run::new(&moment.scenario).unwrap();
    let mut steps = Vec::new();
    while run.tick() < moment.tick.unwrap() {
        steps.extend(run.events().iter().filter_map(|event| event.action.clone()));
        run.advance();
    }
    assert_eq!((steps, run.tick()), (["grab", "roll", "release"].map(String::from).into(), 12));
}

#[test]
fn endless_work_is_stopped_and_passes_nothing() {
    let boxes: String = (0..40).map(|it| format!(" b{it}")).collect();
    let placed: String = (0..40).map(|it| format!(" (box-in b{it} hall)")).collect();
    let crowded = edited(
        "robot",
        &[
            ("removal.pddl", "hats - box", &format!("hats{boxes} - box")),
            ("removal.pddl", "(:init", &format!("(:init{placed}")),
            ("removal.pddl", "(:goal (and", "(:goal (and (box-in books hall)"),
        ],
    );
    for check in [
        "solvable = false",
        "cost = 1",
        "impossible = '(and (empty left) (holds left b1))'",
        "never = '(holds left b1)'",
    ] {
        assert_judges(&crowded, &[(&format!("work = 300000\n{check}"), false, "limit of 300000 work units")]);
    }
}

#[test]
fn a_run_is_watched_under_recorded_disturbances() {
    let dog = Scenario::example("dog-fetch-a").unwrap();
    assert_judges(
        &dog,
        &[
            (
                "always = '(or COND_DOG_CATCH_THROW (doing ACTION_DOG_SHAKE))'",
                true,
                "stays true up to tick 1800",
            ),
            (
                "always = 'COND_DOG_CATCH_THROW'\ninputs = [{ at = 40, do = { game = false } }]",
                false,
                "At tick 41",
            ),
            ("never = '(and COND_DOG_HAS_BALL (not COND_BALL_IN_AIR))'", false, "is true"),
            ("never = '(event VISITOR_CAME)'\nseeds = 3\nticks = 50", true, "All 3 seeds"),
            ("eventually = '(event BALL_CAUGHT)'", true, "holds at tick"),
            (
                "eventually = 'COND_DOG_HAS_BALL'\nsettings = { game-on = false }\nticks = 30",
                false,
                "by tick 30",
            ),
            (
                "when = 'COND_DOG_HAS_BALL'\nthen = '(doing ACTION_DOG_THROW_BALL)'\nwithin = 90",
                true,
                "followed in time",
            ),
            ("when = 'COND_BALL_IN_AIR'\nthen = 'COND_DOG_HAS_BALL'\nwithin = 2", false, "had not followed"),
            (
                "when = '(event VISITOR_CAME)'\nthen = 'COND_DOG_HAS_BALL'\nwithin = 2",
                false,
                "never came about",
            ),
            ("score = 2", true, "The score is"),
            ("score = 999", false, "at least 999"),
            ("never = 'COND_DOG_HAS_BAT'", false, "this world has no (COND_DOG_HAS_BAT)"),
            ("never = '(event BALL_CAUHGT)'", false, "did you mean BALL_CAUGHT"),
            ("never = '(doing nothing)'", false, "no action nothing"),
        ],
    );
    assert_judges(
        &robot(),
        &[
            ("when = '(doing roll hall study)'\nthen = '(not (robot-in hall))'\nwithin = 4", true, "2 times"),
            ("never = '(holds ?arm books)'", false, "At tick"),
            ("never = '(holds ?arm spoons)'", false, "this problem has no"),
        ],
    );
    let city = Scenario::example("city").unwrap();
    let few = "ticks = 5\nsettings = { students = 2 }";
    assert_judges(
        &city,
        &[
            (&format!("{few}\nalways = '(>= (money) 0)'"), true, "stays"),
            (&format!("{few}\nalways = '(< (money) 0)'"), false, "At tick 0"),
        ],
    );
}

#[test]
fn a_mind_must_win_more_games_than_it_loses() {
    let spies = Scenario::example("spy-vs-spy").unwrap();
    assert_judges(
        &spies,
        &[
            ("beats = 'Random'\nseeds = 2", true, "of 4 games against Random"),
            ("beats = 'Nobody'", false, "Nobody"),
        ],
    );
    // A mind against itself wins as often as it loses.
    let lost = judged(&spies, "beats = 'PDDL'");
    let moment = lost.moment.unwrap();
    assert_eq!(Run::new(&moment.scenario).unwrap().length(), moment.tick.unwrap());
}

#[test]
fn only_the_open_key_of_a_manifest_is_taken() {
    let mut scenario = Scenario::example("simple-game").unwrap();
    let sheet = "format = 1\nedit = ['settings.bindings']\n[[checks]]\ntitle = 'it'\neventually = '(event GOAL_REACHED)'";
    scenario.files.push(Source::new("exercise.toml", sheet));
    let exercise = Exercise::read(&scenario).unwrap();
    let sentence = |edits: &[(&str, &str)]| {
        let mut submission = exercise.solution();
        edits
            .iter()
            .for_each(|(old, new)| submission.files[0].text = submission.files[0].text.replace(old, new));
        exercise.mark(&submission).checks.remove(0).sentence
    };
    let (wrong, hasty) = (("\"?c walks to ?to", "\"?c walks to ?from"), ("ticks = 40", "ticks = 1"));
    assert!(sentence(&[]).contains("holds at tick"));
    assert_eq!(sentence(&[hasty]), sentence(&[]));
    assert!(sentence(&[wrong]).contains("never holds"), "{}", sentence(&[wrong]));
    assert_eq!(sentence(&[wrong, hasty]), sentence(&[wrong]));
}

#[test]
fn a_faulty_sheet_is_a_located_error() {
    for (sheet, line, message) in [
        ("[[checks]]\ntitle = 'it'", 4, "asks 0 things"),
        ("[[checks]]\ntitle = 'it'\ncost = 1\nuses = 2", 4, "asks 2 things"),
        ("[[checks]]\ntitle = 'it'\ncost = [3, 1]", 5, "no cost"),
        ("[[checks]]\ntitle = 'it'\nnever = '(and'", 5, "cannot be read"),
        ("[[checks]]\ntitle = 'it'\nwhen = 'a'", 4, "not whole"),
        ("[[checks]]\ntitle = 'it'\nrejects = []\nstep = 1", 4, "no such `step`"),
        ("[[checks]]\ntitle = 'it'\nscore = 1\nseeds = 0", 4, "`seeds` is out of range"),
        ("[[checks]]\ntitle = 'it'\ncost = 1\nproblem = 'secret-x.pddl'", 6, "would not get"),
        ("write = ['robbot.pddl']", 3, "no file"),
        ("write = ['scenario.toml']", 3, "cannot be given"),
        ("hint = []", 3, "no key `hint`"),
    ] {
        let error = Exercise::read(&with_sheet(robot(), sheet)).err().unwrap().remove(0);
        assert!(
            error.message.contains(message) && error.location.as_ref().unwrap().line == line,
            "{error:?}"
        );
    }
}
