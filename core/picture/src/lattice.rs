//! Finds the cells of a square grid whose paths name no direction. It lays one square, and then each
//! square that shares a side with one that is laid. It costs about as much as the number of places.

use std::collections::HashSet;

use crate::analysis::Analysis;
use crate::map::Map;

/// Fewer places than this read better as a map.
const LEAST_PLACES: usize = 12;

type Cell = [i32; 2];

impl Map {
    /// None unless every place that has a path is on a square, and every path is a side of one.
    pub fn lattice(&self, analysis: &Analysis) -> Option<Vec<(usize, Cell)>> {
        let mut around = vec![Vec::new(); analysis.sketch.objects.len()];
        for way in &self.ways {
            for fact in analysis.initial(way.word) {
                let [from, to] = [way.from, way.to].map(|at| fact.arguments[at]);
                for (one, other) in [(from, to), (to, from)] {
                    if one != other && !around[one].contains(&other) {
                        around[one].push(other);
                    }
                }
                (around[from].len() <= 4 && around[to].len() <= 4).then_some(())?;
            }
        }
        let cells = lay(&around)?;
        let (mut laid, mut taken) = (Vec::new(), HashSet::new());
        for (place, neighbours) in around.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let [x, y] = cells[place]?;
            let is_beside =
                |&other: &usize| cells[other].is_some_and(|[u, v]| (u - x).abs() + (v - y).abs() == 1);
            (taken.insert([x, y]) && neighbours.iter().all(is_beside)).then_some(())?;
            laid.push((place, [x, y]));
        }
        (laid.len() >= LEAST_PLACES).then_some(laid)
    }
}

fn lay(around: &[Vec<usize>]) -> Option<Vec<Option<Cell>>> {
    let first = around.iter().position(|neighbours| !neighbours.is_empty())?;
    let (second, mut cells) = (around[first][0], vec![None; around.len()]);
    (cells[first], cells[second]) = (Some([0, 0]), Some([1, 0]));
    // Each is a side that is laid, and the direction in which another square may lie.
    let mut sides = vec![(first, second, [0, -1]), (first, second, [0, 1])];
    while let Some((a, b, [dx, dy])) = sides.pop() {
        let ([ax, ay], [bx, by]) = (cells[a]?, cells[b]?);
        let (beyond_a, beyond_b) = ([ax + dx, ay + dy], [bx + dx, by + dy]);
        let fits = |place: usize, cell| cells[place].is_none_or(|own| own == cell);
        let mut corners = around[a].iter().flat_map(|&c| around[b].iter().map(move |&d| (c, d)));
        let square = corners.find(|&(c, d)| fits(c, beyond_a) && fits(d, beyond_b) && around[c].contains(&d));
        if let Some((c, d)) = square.filter(|&(c, d)| cells[c].is_none() || cells[d].is_none()) {
            (cells[c], cells[d]) = (Some(beyond_a), Some(beyond_b));
            sides.extend([(c, d, [dx, dy]), (a, c, [ax - bx, ay - by]), (b, d, [bx - ax, by - ay])]);
        }
    }
    Some(cells)
}
