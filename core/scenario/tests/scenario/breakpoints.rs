use planarium::Scenario;
use planarium::internal::{Act, Breakpoint, Finding, Playback, Position, Quest};

use crate::support::{at, edited, play};

/// On the first line of a file that has this text.
fn line(scenario: &Scenario, file: &str, text: &str) -> Breakpoint {
    let file = &scenario.files[scenario.position_of(file).unwrap()];
    let line = file.text.lines().position(|line| line.contains(text)).expect(text) as u32 + 1;
    Breakpoint::Line { file: file.name.clone(), line }
}

fn fact(pattern: &str, becomes: Option<bool>) -> Breakpoint {
    Breakpoint::Fact { pattern: pattern.into(), becomes }
}

fn event(name: &str) -> Breakpoint {
    Breakpoint::Event { name: name.into() }
}

type Hit = (Position, String);

fn next(playback: &mut Playback, quest: &Quest, effort: u64) -> Option<Hit> {
    loop {
        match playback.hunt(quest, effort) {
            Finding::Looking { .. } => {}
            Finding::Nothing { .. } => return None,
            Finding::Hit { at, causes } => {
                return Some((at, causes.into_iter().map(|it| it.clause).collect::<Vec<_>>().join("; ")));
            }
        }
    }
}

/// All up to a tick, as a user would go from each to the next. Going back, in other slices, must give the same.
fn hits(scenario: &Scenario, breakpoints: &[Breakpoint], is_inside: bool, until: u32) -> Vec<Hit> {
    let mut playback = Playback::new(scenario).unwrap();
    for verdict in playback.review(breakpoints).verdicts {
        assert_eq!(verdict.flaw, None);
    }
    let mut walk = |tick, is_backward, effort| {
        let (from, breakpoints) = (Position { tick, agent: 0, step: None }, breakpoints.to_vec());
        let mut quest = Quest { breakpoints, from, is_backward, is_inside, until: Some(until) };
        std::iter::from_fn(|| {
            playback.seek(quest.from.tick, u64::MAX);
            next(&mut playback, &quest, effort).inspect(|(at, _)| {
                // Where two agents have a hit in one tick, the inspected one's is told.
                quest.from = Position { agent: if is_inside { at.agent } else { 0 }, ..*at };
            })
        })
        .collect::<Vec<_>>()
    };
    let forwards = walk(0, false, 20_000);
    let mut backwards = walk(until + u32::from(!is_inside), true, 333);
    backwards.reverse();
    assert!(!backwards.is_empty(), "{breakpoints:?}");
    // Between ticks, only going back can come to tick 0.
    assert_eq!(forwards, backwards[usize::from(!is_inside && backwards[0].0.tick == 0)..]);
    assert_eq!(playback.digest(), play(scenario, playback.tick()).1);
    backwards
}

fn ticks(hits: &[Hit]) -> Vec<u32> {
    hits.iter().map(|hit| hit.0.tick).collect()
}

/// The ticks at which the command's own events say so.
fn told(scenario: &Scenario, until: u32, is_it: impl Fn(&planarium::Event) -> bool) -> Vec<u32> {
    let mut ticks: Vec<_> =
        play(scenario, until).0.into_iter().filter(is_it).map(|event| event.tick).collect();
    ticks.dedup();
    ticks
}

fn starts(action: &str) -> impl Fn(&planarium::Event) -> bool {
    move |event| event.kind == "ACTION_SEL" && event.action.as_deref() == Some(action)
}

/// What the debugger says at each.
fn sentences(scenario: &Scenario, hits: &[Hit]) -> Vec<String> {
    let mut playback = at(scenario, hits.last().unwrap().0.tick);
    let sentence = |(Position { tick, agent, step }, _): &Hit| {
        let recording = playback.thinking(*tick, *agent);
        while !recording.record(20_000) {}
        recording.thought(step.unwrap()).unwrap().sentence
    };
    hits.iter().map(sentence).collect()
}

#[test]
fn sfhrp_stops_on_rules_actions_facts_events_and_phases() {
    let dog = Scenario::example("dog-fetch-a").unwrap();
    let file = dog.files[1].name.clone();
    let between = |breakpoint| hits(&dog, &[breakpoint], false, 200);
    let is_active =
        |it: &planarium::Event| it.id.as_deref() == Some("rule-get") && it.text.as_deref() == Some("active");
    let rule = between(line(&dog, &file, "mouth-empty"));
    assert_eq!((ticks(&rule), &*rule[0].1), (told(&dog, 200, is_active), "rule-get starts"));
    let throws = between(line(&dog, &file, "ACTION_DOG_THROW_BALL"));
    assert_eq!(ticks(&throws), told(&dog, 200, starts("ACTION_DOG_THROW_BALL")));
    assert_eq!(ticks(&between(event("ball_caught"))), told(&dog, 200, |it| it.kind == "BALL_CAUGHT"));
    let drops = between(fact("COND_DOG_HAS_BALL", Some(false)));
    let is_empty = |it: &planarium::Event| it.kind == "COND_DEACT" && it.id.as_deref() == Some("mouth-full");
    assert_eq!((ticks(&drops), &*drops[0].1), (told(&dog, 200, is_empty), "COND_DOG_HAS_BALL becomes false"));

    let inside = hits(&dog, &[line(&dog, &file, "rule-catch\"")], true, 60);
    assert!(sentences(&dog, &inside).iter().all(|sentence| sentence.starts_with("rule-catch ")));

    let switching = Scenario::example("dog-switching").unwrap();
    let phase = Breakpoint::Phase { phase: "switched".into(), plan: None };
    let is_switched = |it: &planarium::Event| it.kind == "PHASE" && it.text.as_deref() == Some("switched");
    assert_eq!(ticks(&hits(&switching, &[phase], false, 900)), told(&switching, 900, is_switched));
}

#[test]
fn a_rule_that_ends_its_plan_is_a_hit_though_it_never_runs() {
    let dog = Scenario::example("dog-fetch-b").unwrap();
    let ends = hits(&dog, &[line(&dog, &dog.files[1].name, "\"success\"")], false, 600);
    let name = ends[0].1.strip_suffix(" ends its plan").unwrap();
    let is_it = |it: &planarium::Event| it.kind == "RULESUCC_SEL" && name.ends_with(it.id.as_ref().unwrap());
    assert_eq!(ticks(&ends), told(&dog, 600, is_it));
}

#[test]
fn every_classical_search_stops_where_it_tries_an_action_or_adds_a_fact() {
    let blocks = Scenario::example("blocks").unwrap();
    let stack = [line(&blocks, "blocks", "(:action stack")];
    assert_eq!(ticks(&hits(&blocks, &stack, false, 40)), told(&blocks, 40, starts("stack")));
    let built = hits(&blocks, &[fact("(ON ?x)", Some(true))], false, 40);
    assert_eq!(
        built.iter().map(|hit| &*hit.1).collect::<Vec<_>>(),
        ["(on B C) becomes true", "(on A B) becomes true"]
    );
    for search in ["bfs", "ids", "astar", "backward", "graphplan"] {
        let [domain, problem] = [1, 2].map(|at| &*blocks.files[at].text);
        let scenario = crate::support::problem(domain, problem, &format!("search = \"{search}\""));
        let tried = hits(&scenario, &[line(&scenario, "d", "(:action stack")], true, 0);
        assert!(sentences(&scenario, &tried).iter().all(|it| it.contains("(stack ")), "{search}");
        let added = hits(&scenario, &[fact("(on a b)", Some(true))], true, 0);
        assert!(sentences(&scenario, &added).iter().all(|it| it.contains("(stack A B)")), "{search}");
        assert!(added.len() < tried.len() && added.iter().all(|hit| tried.iter().any(|it| it.0 == hit.0)));
    }
}

#[test]
fn side_by_side_the_agents_own_search_stops_in_the_turn_that_tries_the_action() {
    let alone = Scenario::example("blocks").unwrap();
    let pair = edited("blocks", &[("scenario", "search =", "versus = \"bfs\"\nsearch =")]);
    let [step, turn] = [&alone, &pair].map(|it| hits(it, &[fact("(on a b)", Some(true))], true, 0));
    assert_eq!(step.len(), turn.len());
    let playback = &mut at(&alone, 0);
    let recording = playback.thinking(0, 0);
    while !recording.record(20_000) {}
    for (step, turn) in step.iter().zip(turn) {
        let is_expansion = |&step: &u32| recording.thought(step).unwrap().sentence.contains("is expanded");
        assert_eq!(turn.0.step, Some((0..step.0.step.unwrap()).filter(is_expansion).count() as u32));
    }
}

#[test]
fn a_search_of_several_ticks_has_each_hit_once() {
    for (id, file, text, work) in
        [("blocks", "blocks", "(:action stack", 150), ("couriers", "courier", "(:action", 2000)]
    {
        let quick = Scenario::example(id).unwrap();
        let slow = edited(id, &[("scenario", "[[minds]]", &format!("[[minds]]\nwork-per-tick = {work}"))]);
        let breakpoints = [line(&quick, file, text)];
        let found = told(&slow, 400, |it| it.kind == "PLAN_FOUND")[0];
        let [once, spread] =
            [(&quick, 0), (&slow, found)].map(|(it, until)| hits(it, &breakpoints, true, until));
        let steps = |hits: &[Hit]| hits.iter().map(|hit| hit.0.step).collect::<Vec<_>>();
        assert_eq!(steps(&once), steps(&spread));
        assert!(spread[0].0.tick < spread[spread.len() - 1].0.tick, "{id}");

        // The last tick shows the earlier ones' steps too, and a hunt can start at any of them.
        let from = Position { tick: found, ..spread[1].0 };
        for (is_backward, wanted) in [(false, &spread[2]), (true, &spread[0])] {
            let quest =
                Quest { breakpoints: breakpoints.to_vec(), from, is_backward, is_inside: true, until: None };
            assert_eq!(next(&mut at(&slow, found), &quest, 20_000).as_ref(), Some(wanted));
        }
    }
}

#[test]
fn hddl_stops_on_methods_and_facts_in_a_problem_and_in_a_world() {
    for (id, word, until) in [("couriers", "at", 120), ("guard-backtracking", "has", 300)] {
        let scenario = Scenario::example(id).unwrap();
        let file = &scenario.files.iter().find(|file| file.text.contains("(:method")).unwrap().name;
        let playback = Playback::new(&scenario).unwrap();
        let lines = scenario.files[scenario.position_of(file).unwrap()].text.lines();
        let methods = lines.filter(|it| it.contains("(:method")).map(|it| line(&scenario, file, it));
        let methods: Vec<_> = methods.collect();
        let acts = told(&scenario, until, |it| it.kind == "ACTION_SEL");
        let started = ticks(&hits(&scenario, &methods, false, until));
        assert!(
            started.len() > 1 && started.len() < acts.len() && started.iter().all(|it| acts.contains(it))
        );

        let name = playback.review(&methods).verdicts[0].title.replace("method ", "");
        let tried = hits(&scenario, &methods[..1], true, until.min(60));
        assert!(sentences(&scenario, &tried).iter().all(|it| it.starts_with(&name)), "{id}");
        let moved = hits(&scenario, &[fact(word, Some(true))], true, until.min(60));
        assert!(sentences(&scenario, &moved).iter().all(|it| it.ends_with("joins the plan.")), "{id}");
        assert!(hits(&scenario, &[fact(word, None)], false, until).len() > 1);
    }
}

#[test]
fn jshop2_stops_on_operators_branches_and_facts() {
    let taxi = Scenario::example("taxi").unwrap();
    let drives = hits(&taxi, &[line(&taxi, "travel", "((taxi ?taxi) (at ?taxi ?from)")], false, 80);
    assert_eq!(ticks(&drives), told(&taxi, 80, starts("!drive")));
    let branch = [line(&taxi, "travel", "(:- (affords")];
    assert!(Playback::new(&taxi).unwrap().review(&branch).verdicts[0].flaw.is_some(), "an axiom");
    let branch = [line(&taxi, "travel", ":sort-by")];
    let rides = hits(&taxi, &branch, false, 80);
    assert_eq!(rides.len(), told(&taxi, 80, starts("!get-in")).len());
    assert!(rides[0].1.starts_with("branch by-taxi starts, for (go "), "{rides:?}");
    let tried = sentences(&taxi, &hits(&taxi, &branch, true, 0));
    assert!(tried.len() >= rides.len() && tried.iter().all(|it| it.starts_with("by-taxi")));
    let aboard = [fact("(in ?who)", Some(true))];
    assert_eq!(hits(&taxi, &aboard, false, 80).len(), rides.len());
    assert!(sentences(&taxi, &hits(&taxi, &aboard, true, 0)).iter().all(|it| it.starts_with("(!get-in ")));
}

#[test]
fn a_hit_names_its_agent_and_a_crowd_watches_only_the_inspected_one() {
    let spies = Scenario::example("spy-vs-spy").unwrap();
    let planned = hits(&spies, &[event("PLAN_FOUND")], false, 60);
    assert_eq!(ticks(&planned), told(&spies, 60, |it| it.kind == "PLAN_FOUND"));
    let goals = ["pddl-goals", "htn-goals"].map(|file| line(&spies, file, "(:goal"));
    let weighed = hits(&spies, &goals, true, 6);
    assert!([0, 1].iter().all(|&agent| weighed.iter().any(|hit| hit.0.agent == agent)));

    let city = Scenario::example("city").unwrap();
    let name = Playback::new(&city).unwrap().outline().agents.remove(0);
    let own = |it: &planarium::Event| it.kind == "ACTION_SEL" && it.agent.as_ref() == Some(&name);
    assert_eq!(ticks(&hits(&city, &[event("ACTION_SEL")], false, 20)), told(&city, 20, own));
}

#[test]
fn a_line_of_a_hot_edit_stands_for_the_same_rule_before_it() {
    let mut dog = Scenario::example("dog-fetch-a").unwrap();
    let mut file = dog.files[1].clone();
    let before = hits(&dog, &[line(&dog, &file.name, "\"rule-get\"")], false, 200);
    file.text.insert_str(0, &"\n".repeat(12));
    let mut newest = dog.clone();
    newest.files[1] = file.clone();
    let mut playback = at(&dog, before[0].0.tick + 1);
    playback.act(Act::Edit(file.clone()));
    dog.inputs = playback.inputs().to_vec();
    let after = hits(&dog, &[line(&newest, &file.name, "\"rule-get\"")], false, 200);
    assert!(before.len() > 1);
    assert_eq!(after, before);
}

#[test]
fn a_line_moves_to_its_construct_and_what_cannot_stop_says_why() {
    let blocks = Scenario::example("blocks").unwrap();
    let Breakpoint::Line { file, line: first } = line(&blocks, "blocks", "(:action stack") else { panic!() };
    let review = |breakpoint| Playback::new(&blocks).unwrap().review(&[breakpoint]).verdicts.remove(0);
    let moved = review(Breakpoint::Line { file: file.clone(), line: first + 2 });
    assert_eq!((moved.line, &*moved.title), (Some(first), "action stack"));
    for (breakpoint, flaw) in [
        (Breakpoint::Line { file, line: u32::MAX }, "Try one such as action"),
        (line(&blocks, "sussman", ":init"), "This file has no rule"),
        (fact("(claer a)", None), "Did you mean clear?"),
        (fact("(on a q)", None), "There is no object q."),
        (fact("(on a b c)", None), "on takes 2 arguments."),
        (fact("((", None), "There is no fact"),
        (event("PLAN_FOND"), "Did you mean PLAN_FOUND?"),
        (Breakpoint::Phase { phase: "finish".into(), plan: None }, "Only SF-HRP"),
    ] {
        let found = review(breakpoint).flaw.unwrap();
        assert!(found.contains(flaw), "{found}");
    }
}

#[test]
fn a_scene_stops_at_an_operator_a_fact_and_a_cue() {
    let mut scenario = Scenario::example("treasure").unwrap();
    let take = [line(&scenario, "deeds", "(operator TAKE")];
    let takes = told(&scenario, 60, starts("TAKE"));
    assert_eq!(ticks(&hits(&scenario, &take, false, 60)), takes);

    let is_key_taken =
        |event: &planarium::Event| event.text.as_ref().is_some_and(|it| it.ends_with("takes the key."));
    let taken = told(&scenario, 60, is_key_taken)[0];
    let found = hits(&scenario, &[fact("(at key palm)", Some(false))], false, 60);
    assert_eq!((found[0].0.tick, &*found[0].1), (taken, "(at key palm) becomes false"));

    scenario.play_script(&at(&scenario, 1000).script().unwrap()).unwrap();
    let found = hits(&scenario, &[line(&scenario, "cutscene", " key palm)")], false, 60);
    assert!(found.len() == 1 && takes.contains(&found[0].0.tick) && found[0].1.starts_with("the cue of"));
}
