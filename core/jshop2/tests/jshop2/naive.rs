//! The language's meaning for random problems, written plainly: it interprets the text, copies the state
//! and the task tree at each step, and lists every plan. It shares no code with the planner.

use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
struct Tree(String, Vec<Tree>);

type Bindings = BTreeMap<String, i32>;
type Fact = (String, Vec<i32>);

/// A list that starts with a word is that word with children. Any other list has an empty word.
fn read(text: &str) -> Tree {
    let mut open = vec![Tree(String::new(), Vec::new())];
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let mut previous = "(";
    for word in spaced.split_whitespace() {
        match word {
            "(" => open.push(Tree(String::new(), Vec::new())),
            ")" => {
                let list = open.pop().unwrap();
                open.last_mut().unwrap().1.push(list);
            }
            _ if previous == "(" => open.last_mut().unwrap().0 = word.into(),
            _ => open.last_mut().unwrap().1.push(Tree(word.into(), Vec::new())),
        }
        previous = word;
    }
    open.remove(0)
}

fn value(Tree(word, parts): &Tree, bindings: &Bindings) -> Option<i32> {
    match word.as_str() {
        "call" => Some(value(&parts[1], bindings)? + value(&parts[2], bindings)?),
        _ => word.parse().ok().or(bindings.get(word).copied()),
    }
}

fn ground(Tree(name, arguments): &Tree, bindings: &Bindings) -> Fact {
    (name.clone(), arguments.iter().map(|each| value(each, bindings).unwrap()).collect())
}

fn unify(atom: &Tree, fact: &Fact, bindings: &Bindings) -> Option<Bindings> {
    let mut bindings = (atom.0 == fact.0).then(|| bindings.clone())?;
    for (term, &found) in atom.1.iter().zip(&fact.1) {
        match value(term, &bindings) {
            None => drop(bindings.insert(term.0.clone(), found)),
            Some(known) if known != found => return None,
            Some(_) => {}
        }
    }
    Some(bindings)
}

fn substitute(Tree(word, parts): &Tree, bindings: &Bindings) -> Tree {
    let word = bindings.get(word).map_or(word.clone(), i32::to_string);
    Tree(word, parts.iter().map(|part| substitute(part, bindings)).collect())
}

/// The paths of the tasks that nothing has to precede.
fn firsts(tree: &Tree) -> Vec<Vec<usize>> {
    let under =
        |(at, part)| firsts(part).into_iter().map(|path| [vec![at], path].concat()).collect::<Vec<_>>();
    match tree.0.as_str() {
        ":unordered" => tree.1.iter().enumerate().flat_map(under).collect(),
        "" => tree.1.iter().enumerate().map(under).find(|paths| !paths.is_empty()).unwrap_or_default(),
        _ => vec![Vec::new()],
    }
}

fn at<'a>(tree: &'a mut Tree, path: &[usize]) -> &'a mut Tree {
    path.iter().fold(tree, |tree, &at| &mut tree.1[at])
}

#[derive(Clone, Default)]
struct World {
    facts: Vec<Fact>,
    protected: Vec<Fact>,
    steps: Vec<String>,
    cost: i32,
}

struct Naive {
    rules: Vec<Tree>,
    plans: Vec<(Vec<String>, i32)>,
    visits: u32,
}

const MOST_VISITS: u32 = 400;

/// Every plan with its cost, in the order of the search. None if that takes too long.
pub fn all_plans([rules, facts, tasks]: &[String; 3]) -> Option<Vec<(Vec<String>, i32)>> {
    let (mut naive, mut world) =
        (Naive { rules: read(rules).1, plans: Vec::new(), visits: 0 }, World::default());
    assert!(naive.change(&mut world, &read(facts).1, true, &Bindings::new()));
    naive.search(&world, read(tasks), &[]);
    (naive.visits < MOST_VISITS).then_some(naive.plans)
}

impl Naive {
    fn prove(&self, condition: &Tree, facts: &[Fact], bindings: &Bindings) -> Vec<Bindings> {
        let parts = &condition.1;
        let proofs = |at: usize| self.prove(&parts[at], facts, bindings);
        let when = |holds: bool| if holds { vec![bindings.clone()] } else { Vec::new() };
        match condition.0.as_str() {
            "" => parts.iter().fold(when(true), |all, part| {
                all.iter().flat_map(|each| self.prove(part, facts, each)).collect()
            }),
            "or" => [proofs(0), proofs(1)].concat(),
            "not" => when(proofs(0).is_empty()),
            "imply" => [when(proofs(0).is_empty()), proofs(1)].concat(),
            "forall" => when(proofs(1).iter().all(|each| !self.prove(&parts[2], facts, each).is_empty())),
            "call" => when(value(&parts[1], bindings).unwrap() <= value(&parts[2], bindings).unwrap()),
            ":first" => proofs(0).into_iter().take(1).collect(),
            ":sort-by" => {
                let mut all = proofs(2);
                all.sort_by_key(|each| each[&parts[0].0] * if parts[1].0 == "<" { 1 } else { -1 });
                all
            }
            name => {
                let mut candidates = facts.to_vec();
                for Tree(_, axiom) in self.rules.iter().filter(|rule| rule.0 == ":-" && rule.1[0].0 == name) {
                    let given = value(&parts[0], bindings)
                        .map(|value| ("?x".to_string(), value))
                        .into_iter()
                        .collect();
                    let mut branches = axiom[1..].iter().map(|branch| self.prove(branch, facts, &given));
                    let proofs = branches.find(|proofs| !proofs.is_empty()).unwrap_or_default();
                    candidates.extend(proofs.iter().map(|proof| ground(&axiom[0], proof)));
                }
                candidates.iter().filter_map(|fact| unify(condition, fact, bindings)).collect()
            }
        }
    }

    fn change(&self, world: &mut World, effects: &[Tree], adds: bool, bindings: &Bindings) -> bool {
        effects.iter().all(|effect| {
            if effect.0 == "forall" {
                let proofs = self.prove(&effect.1[1], &world.facts, bindings);
                return proofs.iter().all(|proof| self.change(world, &effect.1[2].1, adds, proof));
            }
            let is_protection = effect.0 == ":protection";
            let fact = ground(if is_protection { &effect.1[0] } else { effect }, bindings);
            if !adds && !is_protection && world.protected.contains(&fact) {
                return false;
            }
            let list = if is_protection { &mut world.protected } else { &mut world.facts };
            match list.iter().position(|other| *other == fact) {
                Some(at) if !adds => drop(list.remove(at)),
                found if adds && (is_protection || found.is_none()) => list.push(fact),
                _ => {}
            }
            true
        })
    }

    fn search(&mut self, world: &World, mut tasks: Tree, focus: &[usize]) {
        self.visits += 1;
        let mut ready: Vec<_> =
            firsts(at(&mut tasks, focus)).iter().map(|path| [focus, path].concat()).collect();
        if ready.is_empty() || self.visits >= MOST_VISITS {
            return match focus {
                [] => self.plans.push((world.steps.clone(), world.cost)),
                _ => self.search(world, tasks, &[]),
            };
        }
        if let Some(path) = ready.iter().find(|path| at(&mut tasks, path).0 == ":immediate") {
            ready = vec![path.clone()];
        }
        for path in ready {
            let mut task = at(&mut tasks, &path).clone();
            if task.0 == ":immediate" {
                task.0 = task.1.remove(0).0;
            }
            let task = ground(&task, &Bindings::new());
            let with = |subtasks: Tree| {
                let mut tasks = tasks.clone();
                *at(&mut tasks, &path) = subtasks;
                tasks
            };
            for Tree(kind, rule) in
                self.rules.iter().filter(|rule| rule.1[0].0 == task.0).cloned().collect::<Vec<_>>()
            {
                let bindings = unify(&rule[0], &task, &Bindings::new()).unwrap();
                if kind == ":method" {
                    let mut branches = rule[1..]
                        .chunks(2)
                        .map(|branch| (self.prove(&branch[0], &world.facts, &bindings), &branch[1]));
                    let Some((proofs, subtasks)) = branches.find(|(proofs, _)| !proofs.is_empty()) else {
                        continue;
                    };
                    proofs
                        .iter()
                        .for_each(|proof| self.search(world, with(substitute(subtasks, proof)), &path));
                    continue;
                }
                for proof in self.prove(&rule[1], &world.facts, &bindings) {
                    let mut next = world.clone();
                    if self.change(&mut next, &rule[2].1, false, &proof)
                        && self.change(&mut next, &rule[3].1, true, &proof)
                    {
                        next.steps.push(format!("({} {})", task.0, task.1[0]));
                        next.cost += value(&rule[4], &proof).unwrap();
                        self.search(&next, with(read("")), &[]);
                    }
                }
            }
        }
    }
}
