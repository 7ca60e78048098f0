//! A behaviour as plain data, drawn at random, and its XML.

use planarium_base::Random;

use crate::random::{FACTS, pick};
use crate::xml::*;

pub struct Model {
    pub tops: Vec<Top>,
    /// Plan by plan. A rule calls only plans with higher numbers, so there is no cycle.
    pub rules: Vec<Rule>,
    plans: usize,
}

/// An `sfhrplan`. Conditions are postfix words, and sequences are names with spaces between.
pub struct Top {
    pub priority: Option<i32>,
    pub releaser: String,
    pub lists: Vec<&'static str>,
    pub reacquire: bool,
    pub entry: usize,
    pub success: &'static str,
    pub failure: &'static str,
    pub cleans_up: bool,
    pub switch_out: &'static str,
    pub switch_in: &'static str,
    pub emergencies: Vec<(String, &'static str)>,
}

pub struct Rule {
    pub plan: usize,
    pub priority: i32,
    pub weight: u32,
    pub releaser: String,
    pub sticky: bool,
    pub timeout: u32,
    pub releaser_safe: bool,
    pub interrupt_safe: bool,
    pub does: Does,
}

#[derive(Clone, Copy)]
pub enum Does {
    Act(&'static str),
    Call(usize),
    End { success: bool },
}

fn condition(random: &mut Random) -> String {
    match random.below(8) {
        0 | 1 => "COND_TRUE".into(),
        2 => format!("{} not", condition(random)),
        3 => format!("{} {} {}", condition(random), condition(random), pick(random, &["and", "or"])),
        _ => pick(random, &FACTS).into(),
    }
}

impl Rule {
    fn random(random: &mut Random, plan: usize, plans: usize) -> Self {
        Self {
            plan,
            priority: random.between(0, 2),
            weight: random.below(3),
            releaser: condition(random),
            sticky: random.chance(0.35),
            timeout: random.below(7),
            releaser_safe: random.chance(0.25),
            interrupt_safe: random.chance(0.15),
            does: match random.below(10) {
                0..4 if plan + 1 < plans => {
                    Does::Call(plan + 1 + random.below((plans - plan - 1) as u32) as usize)
                }
                4 | 5 => Does::End { success: random.chance(0.6) },
                _ => Does::Act(pick(random, &["X", "Y Z", "X Y Z", "REST"])),
            },
        }
    }

    fn xml(&self, number: usize) -> String {
        let flags = [
            (self.sticky, "<sticky/>"),
            (self.releaser_safe, "<relsafe/>"),
            (self.interrupt_safe, "<intersafe/>"),
        ];
        let extra = tag("flags", &flags.map(|(is_set, flag)| if is_set { flag } else { "" }).concat())
            + &tag("sttout", &self.timeout.to_string())
            + &tag("weight", &self.weight.to_string());
        let exec = match self.does {
            Does::Act(names) => names.into(),
            Does::Call(plan) => format!(">p{plan}"),
            Does::End { success } => if success { "success" } else { "fail" }.into(),
        };
        rule_with(&format!("r{number}"), self.priority, &self.releaser, &exec, &extra)
    }
}

impl Top {
    fn random(random: &mut Random, entry: usize) -> Self {
        let lists = ["ball", "toy", "bone toy", "ball bone", "bowl", "toy toy", "toy ball"];
        Self {
            priority: pick(random, &[None, None, None, Some(0), Some(1), Some(-1)]),
            releaser: condition(random),
            lists: (0..random.below(3)).map(|_| pick(random, &lists)).collect(),
            reacquire: random.chance(0.5),
            entry,
            success: pick(random, &["", "CHEER", "CHEER REST"]),
            failure: pick(random, &["", "SULK"]),
            cleans_up: random.chance(0.6),
            switch_out: pick(random, &["", "PACK", "PACK REST"]),
            switch_in: pick(random, &["", "UNPACK", "REST UNPACK"]),
            emergencies: (0..pick(random, &[0, 0, 1, 2]))
                .map(|_| (condition(random), pick(random, &["JUMP", "JUMP REST"])))
                .collect(),
        }
    }

    fn xml(&self, number: usize, plans: &str) -> String {
        let sequence =
            |name, names: &str| if names.is_empty() { String::new() } else { tag(name, &actions(names)) };
        let emergencies = self.emergencies.iter().enumerate();
        let parts = [
            cond(&self.releaser),
            if self.lists.is_empty() { String::new() } else { init(&self.lists.join("|"), self.reacquire) },
            format!(r#"<hrplan entry="p{}">{plans}</hrplan>"#, self.entry),
            tag("term", &(sequence("succ", self.success) + &sequence("fail", self.failure))),
            if self.cleans_up { CLEANUP.into() } else { String::new() },
            sequence("switchout", self.switch_out),
            sequence("switchin", self.switch_in),
            emergencies.map(|(n, (when, names))| emergency(&format!("e{number}-{n}"), when, names)).collect(),
        ];
        let priority = self.priority.map(|priority| format!(r#" prio="{priority}""#)).unwrap_or_default();
        format!(r#"<sfhrplan id="t{number}"{priority}>{}</sfhrplan>"#, parts.concat())
    }
}

impl Model {
    pub fn random(random: &mut Random) -> Self {
        let tops = 1 + random.below(4) as usize;
        let plans = tops + random.below(4) as usize;
        let mut rules = Vec::new();
        for plan in 0..plans {
            rules.extend((0..=random.below(4)).map(|_| Rule::random(random, plan, plans)));
        }
        let top = |own| {
            let entry = if random.chance(0.85) { own } else { random.below(plans as u32) as usize };
            Top::random(random, entry)
        };
        Self { tops: (0..tops).map(top).collect(), rules, plans }
    }

    /// Rules and `sfhrplan`s are written in order, so their numbers are the engine's ids.
    pub fn xml(&self) -> String {
        let written = |number: usize| {
            let own = self.rules.iter().enumerate().filter(|(_, rule)| rule.plan == number);
            plan(&format!("p{number}"), &Vec::from_iter(own.map(|(number, rule)| rule.xml(number))))
        };
        let tops = self.tops.iter().enumerate().map(|(number, top)| {
            let end = if number + 1 == self.tops.len() { self.plans } else { number + 1 };
            top.xml(number, &(number..end).map(written).collect::<String>())
        });
        agent(&Vec::from_iter(tops))
    }
}
