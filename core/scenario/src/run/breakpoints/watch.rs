//! Says which breakpoints a tick hits, or a step of the thinking in one.

use std::rc::Rc;

use planarium_base::Span;
use planarium_pddl::format_number;
use planarium_worlds::AgentId;

use super::facts::{Gauge, Pattern, changes};
use super::running::{Running, running};
use super::sites::{Site, Sites, contains, titled};
use super::{Breakpoint, Cause};
use crate::controllers::Controller;
use crate::inspection::debugger::{Reading, Sign};
use crate::representations::applied;
use crate::run::log::Log;
use crate::run::simulation::Simulation;

/// In characters.
const LONGEST_QUOTE: usize = 80;

pub struct Watch {
    breakpoints: Vec<Breakpoint>,
    /// These two go with their breakpoints' places in the list.
    patterns: Vec<(usize, Pattern, Option<bool>)>,
    wanted: Vec<(usize, Site)>,
    /// The texts that `wanted` is in.
    newest: Sites,
    /// The rest is for the texts that are running, which a hot edit changes.
    sites: Sites,
    armed: Vec<(usize, Span)>,
    gauge: Gauge,
}

/// As much of one agent at one tick as the breakpoints care about.
pub struct Glance {
    readings: Vec<Reading>,
    /// Each with the title of its site.
    running: Vec<(String, Running)>,
}

impl Watch {
    pub fn new(breakpoints: &[Breakpoint], newest: &Simulation) -> Self {
        let (sites, mut patterns, mut wanted) = (Sites::of(newest), Vec::new(), Vec::new());
        for (index, breakpoint) in breakpoints.iter().enumerate() {
            match breakpoint {
                Breakpoint::Line { file, line } => {
                    wanted.extend(sites.on_line(file, *line).map(|site| (index, site.clone())));
                }
                Breakpoint::Fact { pattern, becomes } => {
                    patterns.push((index, Pattern::read(pattern), *becomes))
                }
                Breakpoint::Event { .. } | Breakpoint::Phase { .. } => {}
            }
        }
        let (breakpoints, gauge) = (breakpoints.to_vec(), Gauge::new([].iter(), newest));
        let mut watch =
            Self { breakpoints, patterns, wanted, newest: sites.clone(), sites, armed: Vec::new(), gauge };
        watch.arm(newest);
        watch
    }

    /// To be called before a tick of this simulation is looked at.
    pub fn follow(&mut self, simulation: &Simulation) {
        if !Rc::ptr_eq(&self.sites.sources, &simulation.sources) {
            self.sites = Sites::of(simulation);
            self.arm(simulation);
        }
    }

    fn arm(&mut self, simulation: &Simulation) {
        self.gauge = Gauge::new(self.patterns.iter().map(|each| &each.1), simulation);
        self.armed.clear();
        for (index, wanted) in &self.wanted {
            let source = wanted.extent.source;
            let is_newest = self.sites.sources.get(source) == self.newest.sources.get(source);
            let is_it = |site: &&Site| match is_newest {
                true => site.extent == wanted.extent,
                false => site.extent.source == source && site.title == wanted.title,
            };
            for site in self.sites.all.iter().filter(is_it) {
                self.armed.extend([&site.extent].into_iter().chain(&site.members).map(|&it| (*index, it)));
            }
        }
    }

    pub fn glance(&self, simulation: &Simulation, agent: AgentId) -> Glance {
        let running = running(simulation, agent.index(), &|span| self.site(span).is_some());
        let with_title = |each: Running| Some((self.site(each.span)?.title.clone(), each));
        Glance {
            readings: self.gauge.read(simulation, agent),
            running: running.into_iter().filter_map(with_title).collect(),
        }
    }

    /// Of the tick that left this log, and took an agent from one glance to the other.
    pub fn between(
        &self,
        [before, after]: [&Glance; 2],
        log: &Log,
        now: &Simulation,
        agent: AgentId,
    ) -> Vec<Cause> {
        let mut causes = Vec::new();
        let has_acted = log.commands.iter().any(|(who, command)| *who == agent && command.is_some());
        for (title, Running { span, call, is_at_start }) in &after.running {
            if (has_acted && *is_at_start) || before.running.iter().all(|(other, _)| other != title) {
                let verb = if call.is_empty() { "starts".into() } else { format!("starts, for {call}") };
                self.site(*span).inspect(|site| self.on_site(site, &verb, &mut causes));
            }
        }
        let reports = log.reports.iter().flatten().filter(|(who, _)| *who == agent).map(|each| &each.1);
        // A rule that ends its plan is chosen, but is never left running.
        for report in reports.clone().filter(|report| ["RULESUCC_SEL", "RULEFAIL_SEL"].contains(&report.kind))
        {
            let file = file_of(now, agent);
            let rule = report.id.as_ref().and_then(|name| self.rule(file?, name));
            rule.inspect(|site| self.on_site(site, "ends its plan", &mut causes));
        }
        let is_sfhrp = file_of(now, agent).is_some();
        for change in changes(&before.readings, &after.readings) {
            self.on_change(&change, is_sfhrp, &mut causes);
        }
        for (index, breakpoint) in self.breakpoints.iter().enumerate() {
            let clause = match breakpoint {
                Breakpoint::Event { name } => {
                    let own = log.happenings.iter().filter(|each| each.agent.is_none_or(|who| who == agent));
                    let of_minds =
                        reports.clone().map(|each| (each.kind, each.text.as_ref().or(each.id.as_ref())));
                    let mut all = own.map(|each| (each.kind, Some(&each.text))).chain(of_minds);
                    all.find(|(kind, _)| kind.eq_ignore_ascii_case(name.trim())).map(
                        |(kind, text)| match text {
                            Some(text) => format!("{kind}: {}", brief(text)),
                            None => kind.into(),
                        },
                    )
                }
                Breakpoint::Phase { phase, plan } => {
                    let mut own =
                        log.phases.iter().filter(|(who, _, to)| *who == agent && to.name() == phase);
                    own.find(|(_, name, _)| plan.as_ref().is_none_or(|plan| plan == name))
                        .map(|(_, name, _)| format!("{name} enters {phase}"))
                }
                Breakpoint::Line { .. } | Breakpoint::Fact { .. } => None,
            };
            causes.extend(clause.map(|clause| Cause { breakpoint: index, clause, lines: None }));
        }
        causes
    }

    /// Of the step that shows these signs.
    pub fn inside(&self, signs: &[Sign]) -> Vec<Cause> {
        let mut causes = Vec::new();
        for sign in signs {
            let (site, verb) = match sign {
                Sign::Tried(span) => (self.site(*span), "is tried"),
                Sign::Said(lines, Some(rule)) => (self.rule(&lines.file, rule), "is considered"),
                Sign::Said(lines, None) => (self.sites.around(&lines.file, lines.first), "is considered"),
                Sign::Changed(reading) => {
                    self.on_change(reading, false, &mut causes);
                    continue;
                }
            };
            site.inspect(|site| self.on_site(site, verb, &mut causes));
        }
        causes
    }

    pub fn reads(&self, word: &str, arguments: &str) -> bool {
        self.patterns.iter().any(|(_, pattern, _)| pattern.matches(word, arguments))
    }

    /// None is quick, where no breakpoint is near.
    fn site(&self, span: Span) -> Option<&Site> {
        self.armed.iter().find(|(_, extent)| contains(*extent, span)).and_then(|_| self.sites.at(span))
    }

    fn rule(&self, file: &str, name: &str) -> Option<&Site> {
        let title = titled("rule", name);
        self.sites.all.iter().find(|site| site.title == title && site.lines.file == file)
    }

    fn on_site(&self, site: &Site, verb: &str, causes: &mut Vec<Cause>) {
        for &(breakpoint, _) in self.armed.iter().filter(|(_, extent)| *extent == site.extent) {
            let (clause, lines) = (format!("{} {verb}", site.title), Some(site.lines.clone()));
            add(causes, Cause { breakpoint, clause, lines });
        }
    }

    fn on_change(&self, change: &Reading, is_sfhrp: bool, causes: &mut Vec<Cause>) {
        let Reading { word, arguments, is_number, value } = change;
        for (breakpoint, pattern, becomes) in &self.patterns {
            if pattern.matches(word, arguments)
                && (*is_number || becomes.is_none_or(|it| it == (*value != 0.0)))
            {
                let name = match is_sfhrp {
                    true => applied(word, &arguments.split_whitespace().map(Into::into).collect::<Vec<_>>()),
                    false => format!("({})", format!("{word} {arguments}").trim_end()),
                };
                let value = if *is_number { format_number(*value) } else { (*value != 0.0).to_string() };
                let clause = format!("{name} becomes {value}");
                add(causes, Cause { breakpoint: *breakpoint, clause, lines: None });
            }
        }
    }
}

/// An event's text can be a whole plan.
fn brief(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", text[..end].rsplit_once(' ').map_or(&text[..end], |it| it.0)),
        None => text.trim_end_matches('.').into(),
    }
}

/// One is enough for a breakpoint.
fn add(causes: &mut Vec<Cause>, cause: Cause) {
    if causes.iter().all(|each| each.breakpoint != cause.breakpoint) {
        causes.push(cause);
    }
}

/// The name of an SF-HRP agent's file.
fn file_of(simulation: &Simulation, agent: AgentId) -> Option<&str> {
    let Controller::Reactive(it) = &simulation.controllers[agent.index()] else { return None };
    Some(&simulation.sources.get(it.source()).name)
}
