//! Topological sort by depth-first search (Cormen et al., *Introduction to Algorithms*).
//!
//! A vertex is placed once all that must precede it are placed, so vertices that are already in
//! order stay as they are. It takes linear time, on a stack of its own.

pub struct Sorted {
    pub order: Vec<usize>,
    /// Each `(vertex, predecessor)` that closes a cycle. `order` respects every other edge.
    pub back_edges: Vec<(usize, usize)>,
    /// The first few of those cycles that share no vertex. Each vertex precedes the next.
    pub cycles: Vec<Vec<usize>>,
}

const MOST_CYCLES_TRACED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    New,
    OnPath,
    Placed,
}

pub fn sort(predecessors: &[Vec<usize>]) -> Sorted {
    let mut sorted = Sorted { order: Vec::new(), back_edges: Vec::new(), cycles: Vec::new() };
    let mut marks = vec![Mark::New; predecessors.len()];
    let mut is_in_cycle = vec![false; predecessors.len()];
    for root in 0..predecessors.len() {
        if marks[root] != Mark::New {
            continue;
        }
        let mut path = vec![(root, predecessors[root].iter())];
        while let Some((vertex, rest)) = path.last_mut() {
            marks[*vertex] = Mark::OnPath;
            match rest.next().map(|&next| (next, marks[next])) {
                Some((next, Mark::New)) => path.push((next, predecessors[next].iter())),
                Some((next, Mark::OnPath)) => {
                    sorted.back_edges.push((*vertex, next));
                    if sorted.back_edges.len() <= MOST_CYCLES_TRACED {
                        let above = path.iter().rev().map(|&(vertex, _)| vertex);
                        let cycle: Vec<usize> =
                            above.take_while(|&vertex| vertex != next).chain([next]).collect();
                        if cycle.iter().all(|&vertex| !is_in_cycle[vertex]) {
                            cycle.iter().for_each(|&vertex| is_in_cycle[vertex] = true);
                            sorted.cycles.push(cycle);
                        }
                    }
                }
                Some((_, Mark::Placed)) => {}
                None => {
                    marks[*vertex] = Mark::Placed;
                    sorted.order.push(*vertex);
                    path.pop();
                }
            }
        }
    }
    sorted
}

/// For each vertex, the number of its strongly connected component, by Kosaraju's algorithm.
/// No vertex has a lower number than a predecessor of its own.
pub fn components(predecessors: &[Vec<usize>]) -> Vec<usize> {
    let mut successors = vec![Vec::new(); predecessors.len()];
    for (vertex, before) in predecessors.iter().enumerate() {
        before.iter().for_each(|&each| successors[each].push(vertex));
    }
    let mut numbers = vec![usize::MAX; predecessors.len()];
    for (number, root) in sort(predecessors).order.into_iter().enumerate().rev() {
        let mut open = vec![root];
        while let Some(vertex) = open.pop() {
            if numbers[vertex] == usize::MAX {
                numbers[vertex] = number;
                open.extend(&successors[vertex]);
            }
        }
    }
    numbers
}
