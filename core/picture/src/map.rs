//! How places hang together. Whatever a move needs of both its ends is a path, and what both ends need
//! to share is a region.

use crate::Path;
use crate::analysis::{Analysis, Set, members, only};
use crate::roles::Roles;
use crate::sketch::Atom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub word: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Default)]
pub struct Map {
    pub ways: Vec<Way>,
    /// A word, and its argument that is the place. The other is the region.
    pub region: Option<(usize, usize)>,
    /// The paths that no fact states, since an action names both their ends.
    pub legs: Vec<Path>,
}

impl Map {
    pub fn infer(analysis: &Analysis, roles: &Roles) -> Self {
        let mut map = Self { region: roles.region, ..Self::default() };
        for shift in roles.journeys.iter().filter(|it| it.values.len() == 1).flat_map(|it| &it.shifts) {
            let needs = &analysis.sketch.actions[shift.action].needs;
            let find = |atom: &Atom, variable| atom.arguments.iter().position(|&each| each == variable);
            for atom in needs.iter().filter(|atom| roles.position(atom.word).is_none()) {
                match (find(atom, shift.from), find(atom, shift.to)) {
                    (Some(from), Some(to)) if map.way(atom.word).is_none() => {
                        map.ways.push(Way { word: atom.word, from, to });
                    }
                    (Some(place), None) if atom.arguments.len() == 2 && !analysis.changes(atom.word) => {
                        let mut twin = atom.clone();
                        twin.arguments[place] = shift.to;
                        let is_region = needs.contains(&twin) && analysis.repeats(atom.word, place) == 0;
                        map.region = map.region.or(is_region.then_some((atom.word, place)));
                    }
                    _ => {}
                }
            }
        }
        for journey in &roles.journeys {
            let leg = |[from, to]: [usize; 2]| Path { from, to, word: journey.word, is_fixed: true };
            map.legs.extend(journey.fixed_legs(analysis).map(leg));
        }
        map
    }

    pub fn way(&self, word: usize) -> Option<Way> {
        self.ways.iter().copied().find(|way| way.word == word)
    }

    /// Where an action adds a path between two objects that it names, or that a fact which it needs relates.
    pub fn openings(&self, analysis: &Analysis) -> Vec<Path> {
        let (mut paths, mut followed) = (Vec::new(), Vec::new());
        for action in &analysis.sketch.actions {
            for (added, way) in action.adds.iter().filter_map(|atom| Some((atom, self.way(atom.word)?))) {
                let path = |from, to| Path { from, to, word: way.word, is_fixed: false };
                let [from, to] = [way.from, way.to].map(|at| added.arguments[at]);
                let named = only(&action.ranges[from]).zip(only(&action.ranges[to]));
                paths.extend(named.map(|(from, to)| path(from, to)));
                let link = action.needs.iter().find_map(|atom| {
                    let find = |variable| atom.arguments.iter().position(|&each| each == variable);
                    Some(Way { word: atom.word, from: find(from)?, to: find(to)? })
                });
                if let Some(link) = link.filter(|link| named.is_none() && !followed.contains(link)) {
                    followed.push(link);
                    let facts = analysis.initial(link.word);
                    paths.extend(facts.map(|fact| path(fact.arguments[link.from], fact.arguments[link.to])));
                }
            }
        }
        paths
    }

    /// If the paths order the places totally, as `above` does floors: each place's rank.
    pub fn floors(&self, analysis: &Analysis, places: &Set) -> Option<Vec<(usize, i32)>> {
        let [Way { word, from, to }] = self.ways[..] else { return None };
        let mut ranks = vec![0; places.len()];
        let (lower, upper) = (from.min(to), from.max(to));
        for fact in analysis.initial(word).filter(|fact| places[fact.arguments[lower]]) {
            ranks[fact.arguments[upper]] += 1;
        }
        let floors: Vec<_> = members(places).map(|place| (place, ranks[place])).collect();
        let is_total = (0..).take(floors.len()).all(|rank| floors.iter().any(|floor| floor.1 == rank));
        let is_upward = |fact: &Atom| ranks[fact.arguments[lower]] < ranks[fact.arguments[upper]];
        let mut between =
            analysis.initial(word).filter(|it| places[it.arguments[from]] && places[it.arguments[to]]);
        (is_total && between.all(is_upward) && floors.len() > 2).then_some(floors)
    }

    /// If each path has one of four directions, told by its word or by another argument: each place's cell.
    /// Places that are cut off from everything are left out.
    pub fn grid(&self, analysis: &Analysis, roles: &Roles) -> Option<Vec<(usize, [i32; 2])>> {
        let places = &roles.places;
        let (mut labels, mut edges) = (Vec::new(), vec![Vec::new(); places.len()]);
        for Way { word, from, to } in self.ways.iter().copied() {
            for fact in analysis.initial(word) {
                let other = (0..fact.arguments.len()).find(|at| ![from, to].contains(at));
                let label = (word, other.map(|at| fact.arguments[at]));
                let index = labels.iter().position(|&each| each == label).unwrap_or(labels.len());
                labels.extend((index == labels.len()).then_some(label));
                edges[fact.arguments[from]].push((fact.arguments[to], index));
                (labels.len() <= 4).then_some(())?;
            }
        }
        // Where each path has a label of its own, those are the names of roads.
        (edges.iter().map(Vec::len).sum::<usize>() > labels.len()).then_some(())?;
        // And where none leads back, they are kinds of road.
        let leads_back =
            |from: usize| edges[from].iter().any(|&(to, _)| edges[to].iter().any(|it| it.0 == from));
        (0..edges.len()).any(leads_back).then_some(())?;
        let steps = directions(&edges, labels.len())?;
        let mut around = vec![Vec::new(); places.len()];
        for (from, &(to, label)) in
            (0..).zip(&edges).flat_map(|(from, out)| out.iter().map(move |it| (from, it)))
        {
            around[from].push((to, steps[label]));
            around[to].push((from, steps[label].map(|each| -each)));
        }
        embed(&around, roles.occupied(analysis).filter(|&place| places[place]))
    }
}

/// A label and the one that leads back share an axis, and there must be two axes.
fn directions(edges: &[Vec<(usize, usize)>], labels: usize) -> Option<Vec<[i32; 2]>> {
    let (mut steps, mut axes) = (Vec::<[i32; 2]>::new(), [[1, 0], [0, 1]].into_iter());
    for label in 0..labels {
        let mut own =
            (0..edges.len()).flat_map(|from| edges[from].iter().map(move |&(to, it)| (from, to, it)));
        let back = own.find_map(|(from, to, it)| edges[to].iter().find(|back| it == label && back.0 == from));
        steps.push(match back.and_then(|back| steps.get(back.1)) {
            Some(&[x, y]) => [-x, -y],
            None => axes.next()?,
        });
    }
    axes.next().is_none().then_some(steps)
}

/// Each connected part stands to the right of the last. None if a place would need two cells.
fn embed(
    around: &[Vec<(usize, [i32; 2])>],
    starts: impl Iterator<Item = usize>,
) -> Option<Vec<(usize, [i32; 2])>> {
    let (mut cells, mut order, mut left) = (vec![None; around.len()], Vec::new(), 0);
    for start in starts {
        if cells[start].is_some() {
            continue;
        }
        let mut part = vec![(start, [0, 0])];
        cells[start] = Some([0, 0]);
        for next in 0.. {
            let Some(&(place, [x, y])) = part.get(next) else { break };
            for &(neighbour, [dx, dy]) in &around[place] {
                let cell = [x + dx, y + dy];
                match cells[neighbour].replace(cell) {
                    None => part.push((neighbour, cell)),
                    Some(old) => (old == cell).then_some(())?,
                }
            }
        }
        let least = |axis: usize| part.iter().map(|(_, cell)| cell[axis]).min().unwrap_or(0);
        let (x, y) = (left - least(0), -least(1));
        order.extend(part.iter().map(|&(place, cell)| (place, [cell[0] + x, cell[1] + y])));
        left = part.iter().map(|(_, cell)| cell[0] + x + 2).max().unwrap_or(0);
    }
    Some(order)
}
