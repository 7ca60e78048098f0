//! The graph of pavements, crossings and paths, and the shortest way from anywhere to each door.
//!
//! Distances come from the Bellman-Ford algorithm, run once for each door; the graph has about a
//! hundred nodes. After that a step of a walk is a look-up. Every step shortens the way that is left
//! by its own length, so a predicted arrival time holds for the whole walk.

use serde::Serialize;
use ts_rs::TS;

/// In map units, from the north-west corner of the town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct CityPoint {
    pub x: i32,
    pub y: i32,
}

impl CityPoint {
    /// Every lane runs along an axis.
    fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// A straight line to walk on, from its west or north end to its east or south end.
#[derive(Clone, Copy, Debug)]
pub struct Lane(pub CityPoint, pub CityPoint);

impl Lane {
    fn contains(self, point: CityPoint) -> bool {
        (self.0.x..=self.1.x).contains(&point.x) && (self.0.y..=self.1.y).contains(&point.y)
    }

    fn meeting(self, other: Lane) -> Option<CityPoint> {
        let point = CityPoint { x: self.0.x, y: other.0.y };
        (self.0.x == self.1.x && other.0.y == other.1.y && self.contains(point) && other.contains(point))
            .then_some(point)
    }
}

/// On the edge between two nodes, `left` units short of the one ahead.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Position {
    pub behind: u32,
    pub ahead: u32,
    pub left: u32,
}

impl Position {
    pub fn at(node: u32) -> Self {
        Self { behind: node, ahead: node, left: 0 }
    }
}

#[derive(Debug)]
pub struct Streets {
    /// The doors come first, in the order given.
    pub nodes: Vec<CityPoint>,
    /// By door, then by node: the neighbour to go to next.
    pub next_node: Vec<Vec<u32>>,
    /// By door, then by node.
    distances: Vec<Vec<u32>>,
}

impl Streets {
    /// There is a node at each door, and wherever two lanes meet.
    pub fn new(doors: &[CityPoint], lanes: &[Lane]) -> Self {
        let mut nodes = doors.to_vec();
        for point in lanes.iter().flat_map(|lane| lanes.iter().filter_map(|&other| lane.meeting(other))) {
            if !nodes.contains(&point) {
                nodes.push(point);
            }
        }
        let mut edges = Vec::new();
        for lane in lanes {
            let mut along: Vec<usize> = (0..nodes.len()).filter(|&node| lane.contains(nodes[node])).collect();
            along.sort_by_key(|&node| nodes[node]);
            edges.extend(along.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]));
        }
        let (distances, next_node) = (0..doors.len()).map(|door| shortest_ways(&nodes, &edges, door)).unzip();
        Self { nodes, next_node, distances }
    }

    pub fn point(&self, position: Position) -> CityPoint {
        let (behind, ahead) = (self.nodes[position.behind as usize], self.nodes[position.ahead as usize]);
        let back = |ahead: i32, behind: i32| ahead + (behind - ahead).signum() * position.left.cast_signed();
        CityPoint { x: back(ahead.x, behind.x), y: back(ahead.y, behind.y) }
    }

    pub fn distance(&self, from: Position, door: u32) -> u32 {
        self.distance_ahead(self.facing(from, door), door)
    }

    /// Where a walker is after `stride` units of the shortest way to a door.
    pub fn walk(&self, from: Position, door: u32, mut stride: u32) -> Position {
        let mut position = self.facing(from, door);
        while stride > position.left && position.ahead != door {
            stride -= position.left;
            let (behind, ahead) = (position.ahead, self.next_node[door as usize][position.ahead as usize]);
            position = Position { behind, ahead, left: self.length(behind, ahead) };
        }
        Position { left: position.left.saturating_sub(stride), ..position }
    }

    /// The same spot, turned round if the way behind is the shorter.
    fn facing(&self, position: Position, door: u32) -> Position {
        let Position { behind, ahead, left } = position;
        let turned = Position { behind: ahead, ahead: behind, left: self.length(behind, ahead) - left };
        if self.distance_ahead(turned, door) < self.distance_ahead(position, door) {
            turned
        } else {
            position
        }
    }

    fn distance_ahead(&self, position: Position, door: u32) -> u32 {
        position.left + self.distances[door as usize][position.ahead as usize]
    }

    fn length(&self, from: u32, to: u32) -> u32 {
        self.nodes[from as usize].distance(self.nodes[to as usize])
    }
}

/// For each node, its distance to `door` and its next node on the way.
fn shortest_ways(nodes: &[CityPoint], edges: &[(usize, usize)], door: usize) -> (Vec<u32>, Vec<u32>) {
    let (mut distances, mut next_node) = (vec![u32::MAX; nodes.len()], vec![door as u32; nodes.len()]);
    distances[door] = 0;
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for &(from, to) in edges {
            let distance = distances[to].saturating_add(nodes[from].distance(nodes[to]));
            if distance < distances[from] {
                (distances[from], next_node[from], improved) = (distance, to as u32, true);
            }
        }
    }
    (distances, next_node)
}
