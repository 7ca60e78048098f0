//! Random behaviours under random histories, and mangled sources.

use planarium_base::{ActionStatus, Diagnostics, Random, Severity, SourceId};
use planarium_sfhrp::{
    Decision, Event, Exec, Inspector, Narrator, Origin, Phase, RuleId, RuleState, Step, check,
};
use proptest::prelude::*;

use crate::game::{Game, read, world};
use crate::mistakes::SOUND;
use crate::xml::*;

const FACTS: [&str; 4] = ["A", "B", "C", "D"];
const TICKS: usize = 80;

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *random.pick(items).unwrap()
}

fn random_condition(random: &mut Random) -> String {
    match random.below(8) {
        0 | 1 => "COND_TRUE".into(),
        2 => format!("{} not", random_condition(random)),
        3 => format!(
            "{} {} {}",
            random_condition(random),
            random_condition(random),
            pick(random, &["and", "or"])
        ),
        _ => pick(random, &FACTS).into(),
    }
}

/// A plan calls only plans with higher numbers, so there is no cycle.
fn random_rules(random: &mut Random, plan: u32, plans: u32) -> Vec<String> {
    let rules = (0..=random.below(4)).map(|number| {
        let exec = match random.below(3) {
            0 if plan + 1 < plans => format!(">p{}", plan + 1 + random.below(plans - plan - 1)),
            _ => pick(random, &["X", "Y Z", "X Y Z", "REST", "success", "fail"]).into(),
        };
        let flags = ["<sticky/>", "<relsafe/>", "<intersafe/>"].into_iter().filter(|_| random.below(4) == 0);
        let extra = tag("flags", &flags.collect::<String>())
            + &tag("sttout", &random.below(6).to_string())
            + &tag("weight", &random.below(3).to_string());
        rule_with(
            &format!("r{plan}-{number}"),
            random.between(0, 2),
            &random_condition(random),
            &exec,
            &extra,
        )
    });
    rules.collect()
}

fn random_behaviour(random: &mut Random) -> String {
    let tops = 1 + random.below(3);
    let plans = tops + random.below(4);
    let mut called: String =
        (tops..plans).map(|n| plan(&format!("p{n}"), &random_rules(random, n, plans))).collect();
    let trees = (0..tops).map(|n| {
        let phases = [
            init(pick(random, &["ball", "bone toy", "ball bone | bowl"]), random.chance(0.5)),
            emergency(&format!("e{n}"), &random_condition(random), "JUMP REST"),
            TERM.into(),
            CLEANUP.into(),
            SWITCHES.into(),
        ];
        let phases: String = phases.into_iter().filter(|_| random.chance(0.5)).collect();
        let (releaser, rules) = (random_condition(random), random_rules(random, n, plans));
        let priority = pick(random, &["", "", r#" prio="0""#, r#" prio="1""#]);
        let tree = tree(&format!("p{n}"), &releaser, &rules, &std::mem::take(&mut called), &phases);
        tree.replacen("<sfhrplan", &format!("<sfhrplan{priority}"), 1)
    });
    agent(&trees.collect::<Vec<_>>())
}

/// A game that the world disturbs at random.
#[derive(Clone)]
struct Play {
    game: Game,
    random: Random,
    facts: [bool; 4],
}

impl Play {
    fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, 1);
        Self { game: Game::seeded(&random_behaviour(&mut random), seed), random, facts: [false; 4] }
    }

    fn tick(&mut self, inspector: &mut impl Inspector) -> Decision {
        let Self { game, random, facts } = self;
        facts.iter_mut().for_each(|fact| *fact ^= random.chance(0.12));
        game.yard.held.iter_mut().for_each(|held| *held &= random.chance(0.95));
        game.yard.gone.iter_mut().for_each(|gone| *gone = random.chance(0.1));
        let holding: Vec<_> =
            FACTS.into_iter().zip(*facts).filter_map(|(name, holds)| holds.then_some(name)).collect();
        let status = match random.below(10) {
            0 => ActionStatus::Failed,
            1..5 => ActionStatus::Done,
            _ => ActionStatus::Running,
        };
        game.set(&holding.join(" ")).decide(status, inspector)
    }
}

/// Hears everything, and turns a decision that never ends into a failure.
#[derive(Default)]
struct Watchdog {
    events: Vec<Event>,
    steps: Vec<Step>,
}

impl Inspector for Watchdog {
    const NARRATES: bool = true;

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn step(&mut self, step: Step) {
        self.steps.push(step);
        assert!(self.steps.len() < 2_000, "the decision does not end");
    }
}

fn assert_consistent(game: &Game) {
    let (agent, behaviour) = (&game.agent, game.agent.behaviour());
    let started = agent.started_plans();
    assert_eq!(agent.activity().map(|activity| activity.plan), started.last().copied());
    assert!(started.iter().rev().skip(1).all(|&plan| agent.phase(plan) == Phase::Switched));
    assert!(
        behaviour
            .sfhr_plans()
            .iter()
            .all(|plan| started.contains(plan) != (agent.phase(*plan) == Phase::Finish))
    );

    let path: Vec<_> = agent.active_rules().map(|(rule, _)| rule).collect();
    assert_eq!(
        path.last().map(|&rule| Origin::Rule(rule)),
        agent.activity().map(|it| it.origin).filter(|it| matches!(it, Origin::Rule(_)))
    );
    let is_ready = |rule: RuleId| {
        agent.value(behaviour[behaviour[rule].releaser].root) || agent.sticky_until(rule).is_some()
    };
    for (id, _) in behaviour.rules() {
        assert_eq!(agent.rule_state(id) == RuleState::Active, path.contains(&id));
    }
    // From the lowest interrupt-safe rule down, priorities and releasers count again.
    let free = path.iter().rposition(|&rule| behaviour[rule].flags.interrupt_safe).map_or(0, |safe| safe + 1);
    for &id in &path[free..] {
        let rule = &behaviour[id];
        assert!(is_ready(id) || rule.flags.releaser_safe);
        let mut higher =
            behaviour[rule.plan].rules.iter().filter(|&&other| behaviour[other].priority > rule.priority);
        assert!(higher.all(|&other| !is_ready(other) || matches!(behaviour[other].exec, Exec::Plan(_))));
    }
}

fn mangled(seed: u32) -> String {
    let random = &mut Random::new(seed, 2);
    let mut text: Vec<char> =
        if random.chance(0.5) { SOUND.into() } else { random_behaviour(random) }.chars().collect();
    let scraps = [
        "<",
        ">",
        "/",
        "\"",
        "'",
        "=",
        "&",
        "&#",
        ";",
        "<!",
        "<!--",
        "<?",
        "?>",
        "<![CDATA[",
        "<!DOCTYPE",
        "[",
        "é",
        "\u{feff}",
        "\0",
        "\r\n",
        " ",
        "<not/>",
        "</plan>",
        "<rule>",
    ];
    for _ in 0..=random.below(5) {
        let mut stretch = || {
            let start = random.below(text.len() as u32) as usize;
            start..text.len().min(start + pick(random, &[0, 0, 1, 3, 20, 200]))
        };
        let (cut, copied) = (stretch(), stretch());
        let patch =
            if random.chance(0.5) { text[copied].to_vec() } else { pick(random, &scraps).chars().collect() };
        text.splice(cut, patch);
    }
    text.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_decision_ends_in_a_consistent_state(seed: u32) {
        let mut play = Play::new(seed);
        for _ in 0..TICKS {
            let mut watchdog = Watchdog::default();
            let decision = play.tick(&mut watchdog);
            prop_assert_eq!(watchdog.steps.last(), Some(&Step::Decided(decision)));
            assert_consistent(&play.game);
        }
    }

    #[test]
    fn a_clone_continues_identically(seed: u32, fork in 0..TICKS) {
        let mut play = Play::new(seed);
        (0..fork).for_each(|_| _ = play.tick(&mut ()));
        let mut clone = play.clone();
        let [first, second] = [&mut play, &mut clone].map(|play| {
            let mut events = Vec::<Event>::new();
            (Vec::from_iter((0..TICKS).map(|_| play.tick(&mut events))), events)
        });
        prop_assert_eq!(first, second);
    }

    #[test]
    fn an_inspector_never_changes_a_result(seed: u32) {
        let [mut unwatched, mut logged, mut narrated] = [seed; 3].map(Play::new);
        for _ in 0..TICKS {
            let (mut events, mut watchdog) = (Vec::<Event>::new(), Watchdog::default());
            let decision = unwatched.tick(&mut ());
            prop_assert_eq!([logged.tick(&mut events), narrated.tick(&mut watchdog)], [decision; 2]);
            prop_assert_eq!(events, watchdog.events);
        }
    }

    #[test]
    fn events_and_sentences_agree_with_the_state_of_every_rule(seed: u32) {
        let (mut play, world) = (Play::new(seed), world());
        let behaviour = play.game.agent.behaviour().clone();
        let mut told = vec![RuleState::Inactive; behaviour.rules().len()];
        for _ in 0..TICKS {
            let mut watchdog = Watchdog::default();
            let _ = play.tick(&mut watchdog);
            for event in watchdog.events {
                if let Event::RuleChanged { rule, from, to } = event {
                    prop_assert_eq!(std::mem::replace(&mut told[rule.index()], to), from);
                }
            }
            let narrator = Narrator::new(&play.game.agent, &world);
            for (id, rule) in behaviour.rules() {
                prop_assert_eq!(told[id.index()], play.game.agent.rule_state(id));
                let runs = narrator.rule(id).starts_with(&format!("{} runs: ", rule.label.name));
                prop_assert_eq!(runs, told[id.index()] == RuleState::Active);
            }
            prop_assert!(narrator.summary().ends_with('.'));
            prop_assert!(watchdog.steps.into_iter().all(|step| narrator.step(step).ends_with('.')));
        }
    }

    #[test]
    fn mangled_xml_gives_located_errors_or_a_behaviour_that_runs(seeds: [u32; 8]) {
        for text in seeds.map(mangled) {
            let (behaviour, found) = read(&text);
            prop_assert_eq!(behaviour.is_none(), found.iter().any(|it| it.severity == Severity::Error));
            prop_assert!(found.iter().all(|it| text.get(it.span.range()).is_some() && !it.hint.is_empty()));
            let mut diagnostics = Diagnostics::default();
            check(&text, SourceId(0), &mut diagnostics);
            if behaviour.is_some() {
                prop_assert_eq!(diagnostics.error_count(), 0);
                let mut game = Game::new(&text);
                game.set("A B").tick();
                assert_consistent(&game);
            }
        }
    }
}
