//! Puzzles. Each is made by playing legal moves at random, back from its goal or on from its start.

use std::collections::BTreeSet;

use planarium_base::Random;

use super::{CHEAPEST, all, each, objects, sections, shuffled};

/// Cells are numbered by rows. The ways are east, south, west and north.
#[derive(Clone, Copy)]
struct Grid {
    width: u32,
    height: u32,
}

impl Grid {
    fn cells(self) -> u32 {
        self.width * self.height
    }

    fn step(self, cell: u32, way: u32) -> Option<u32> {
        match way {
            0 => (cell % self.width + 1 < self.width).then_some(cell + 1),
            1 => Some(cell + self.width).filter(|&next| next < self.cells()),
            2 => (!cell.is_multiple_of(self.width)).then(|| cell - 1),
            _ => cell.checked_sub(self.width),
        }
    }

    fn exits(self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.cells()).flat_map(|cell| (0..4).map(move |way| (cell, way)))
    }
}

/// Jumps are undone from the last peg, afresh whenever that jams before there are enough.
pub fn pegs(count: u32, random: &mut Random) -> String {
    let grid = Grid { width: 7, height: 7 };
    let line = |(from, way)| {
        let over = grid.step(from, way)?;
        Some([from, over, grid.step(over, way)?])
    };
    let lines: Vec<[u32; 3]> = grid.exits().filter_map(line).collect();
    let last = BTreeSet::from([grid.cells() / 2]);
    let mut pegs = last.clone();
    while pegs.len() < count as usize {
        let undoable: Vec<_> = lines
            .iter()
            .filter(|line| line.map(|hole| pegs.contains(&hole)) == [false, false, true])
            .collect();
        if let Some([from, over, to]) = random.pick(&undoable) {
            pegs.remove(to);
            pegs.extend([from, over]);
        } else {
            pegs.clone_from(&last);
        }
    }
    let board = |pegs: &BTreeSet<u32>| {
        each(grid.cells(), |at| format!("({} h{at})", if pegs.contains(&at) { "peg" } else { "bare" }))
    };
    let lines = all(&lines, |[from, over, to]| format!("(line h{from} h{over} h{to})"));
    sections(&each(grid.cells(), |at| format!("h{at}")), &[&lines, &board(&pegs)], &board(&last))
}

/// Two of four pucks are to be where two hundred strikes left them.
pub fn rink(side: u32, random: &mut Random) -> String {
    let grid = Grid { width: side, height: side };
    let mut boards = BTreeSet::new();
    for _ in 0..grid.cells() / 5 {
        let (cell, way) = (random.below(grid.cells()), random.below(4));
        boards.extend(grid.step(cell, way).into_iter().flat_map(|next| [(cell, way), (next, (way + 2) % 4)]));
    }
    let open = |cell, way| grid.step(cell, way).filter(|_| !boards.contains(&(cell, way)));
    let mut pucks = shuffled(grid.cells(), random)[..4].to_vec();
    let start = all(pucks.iter().enumerate(), |(puck, cell)| format!("(at p{puck} c{cell}) (taken c{cell})"));
    for _ in 0..200 {
        let (puck, way) = (random.below(4) as usize, random.below(4));
        while let Some(next) = open(pucks[puck], way).filter(|next| !pucks.contains(next)) {
            pucks[puck] = next;
        }
    }
    let ice = all(grid.exits(), |(cell, way)| match open(cell, way) {
        Some(next) => format!("(leads c{cell} c{next} w{way})"),
        None => format!("(boarded c{cell} w{way})"),
    });
    let objects = objects(&[("p", 4, "puck"), ("c", grid.cells(), "cell"), ("w", 4, "way")]);
    let goal = format!("(still) (at p0 c{}) (at p1 c{})", pucks[0], pucks[1]);
    sections(&objects, &["(= (total-cost) 0) (still)", &start, &ice], &goal) + CHEAPEST
}

/// The offices form a tree. Ends `2t` and `2t + 1` are those of tube `t`.
pub fn tubes(capsules: u32, random: &mut Random) -> String {
    let tubes = capsules / 4;
    let office_at: Vec<u32> = (0..tubes).flat_map(|tube| [random.below(tube + 1), tube + 1]).collect();
    let mut plugs: Vec<u32> = (0..2 * tubes).collect();
    let mut loose: Vec<(u32, u32)> = (2 * tubes..capsules).map(|at| (at, random.below(tubes + 1))).collect();
    let lying = |loose: &[(u32, u32)]| all(loose, |(capsule, office)| format!("(lies c{capsule} o{office})"));
    let start = lying(&loose);
    for _ in 0..100 * capsules {
        let (near, pushed) = (random.below(2 * tubes) as usize, random.below(capsules - 2 * tubes) as usize);
        let ((capsule, office), far) = (loose[pushed], near ^ 1);
        if office == office_at[near] {
            loose[pushed] = (plugs[far], office_at[far]);
            (plugs[far], plugs[near]) = (plugs[near], capsule);
        }
    }
    let network = all(0..office_at.len(), |near| {
        let far = near ^ 1;
        format!("(tube e{near} e{far} o{} o{}) (plugs c{near} e{near})", office_at[near], office_at[far])
    });
    let objects = objects(&[("c", capsules, "capsule"), ("o", tubes + 1, "office"), ("e", 2 * tubes, "end")]);
    sections(&objects, &[&network, &start], &lying(&loose))
}

/// Cards come back from home through the cells, and from there onto any column. Card `4r + s` has rank `r`
/// and suit `s`; those of rank 0 are the homes themselves, and each column stands on a base.
pub fn patience(ranks: u32, random: &mut Random) -> String {
    const CELLS: u32 = 4;
    let (width, cards) = (3 + ranks / 3, 4..4 * (ranks + 1));
    let fits = |card: u32, below: u32| card / 4 + 1 == below / 4 && card % 2 != below % 2;
    let mut columns = vec![Vec::new(); width as usize];
    let (mut homes, mut cells) = ([ranks; 4], Vec::new());
    while homes != [0; 4] || !cells.is_empty() {
        let (suit, column) = (random.below(4), &mut columns[random.below(width) as usize]);
        let loose = matches!(column[..], [_]) || matches!(column[..], [.., below, card] if fits(card, below));
        if cells.len() == CELLS as usize || homes == [0; 4] {
            let card = cells.swap_remove(random.below(cells.len() as u32) as usize);
            // Where it fits, it can be taken up again, which mixes the deal further.
            match columns.iter_mut().find(|it| it.last().is_some_and(|&below| fits(card, below))) {
                Some(column) if random.chance(0.9) => column.push(card),
                _ => columns[random.below(width) as usize].push(card),
            }
        } else if loose && random.chance(0.5) {
            cells.extend(column.pop());
        } else if homes[suit as usize] > 0 {
            cells.push(4 * homes[suit as usize] + suit);
            homes[suit as usize] -= 1;
        }
    }
    let deal = all(columns.iter().enumerate(), |(base, column)| {
        let mut top = format!("b{base}");
        let pile =
            all(column, |card| format!("(on c{card} {})", std::mem::replace(&mut top, format!("c{card}"))));
        format!("{pile} (top {top})")
    });
    let rules = all(cards.clone(), |card| {
        let bases = each(width, |base| format!("(fits c{card} b{base})"));
        let others = all(cards.clone().filter(|&it| fits(card, it)), |it| format!("(fits c{card} c{it})"));
        format!("(follows c{card} c{}) {bases} {others}", card - 4)
    });
    let objects = objects(&[("c", cards.end, "card"), ("b", width, "card"), ("f", CELLS, "cell")]);
    let (empty, vacant) =
        (each(4, |at| format!("(home c{at})")), each(CELLS, |at| format!("(vacant f{at})")));
    sections(
        &objects,
        &[&deal, &rules, &empty, &vacant],
        &each(4, |at| format!("(home c{})", 4 * ranks + at)),
    )
}

/// They fill the lower half but for its last column, and then wander.
pub fn worms(height: u32, random: &mut Random) -> String {
    let grid = Grid { width: 7, height };
    let mut worms: Vec<[u32; 3]> = (height / 2..height)
        .flat_map(|row| [0, 3].map(|column| [0, 1, 2].map(|part| row * grid.width + column + part)))
        .collect();
    for _ in 0..400 * height * height {
        let (which, forwards) = (random.below(worms.len() as u32) as usize, random.chance(0.5));
        let [head, middle, tail] = worms[which];
        let to = grid.step(if forwards { head } else { tail }, random.below(4));
        if let Some(to) = to.filter(|to| !worms.as_flattened().contains(to)) {
            worms[which] = if forwards { [to, head, middle] } else { [middle, tail, to] };
        }
    }
    let neighbours = grid.exits().filter_map(|(cell, way)| Some((cell, grid.step(cell, way)?)));
    let bed = all(neighbours, |(cell, next)| format!("(beside c{cell} c{next})"));
    let clear = |cell| format!("(clear c{cell})");
    let gaps = all((0..grid.cells()).filter(|cell| !worms.as_flattened().contains(cell)), clear);
    let worms = all(&worms, |[head, middle, tail]| format!("(worm c{head} c{middle} c{tail})"));
    sections(
        &each(grid.cells(), |at| format!("c{at}")),
        &[&bed, &gaps, &worms],
        &each(height / 2 * grid.width, clear),
    )
}

/// A turn lists its cells in the order in which it passes the tiles on.
pub fn torus(side: u32, random: &mut Random) -> String {
    let rings = (0..side).flat_map(|ring| [(ring * side, 1), (ring, side)]);
    let rings =
        rings.map(|(first, stride)| (0..side).map(|at| (first + at * stride) as usize).collect::<Vec<_>>());
    let turns: Vec<Vec<usize>> =
        rings.flat_map(|ring| [ring.iter().rev().copied().collect(), ring]).collect();
    let picture =
        |tiles: &[u32]| all(tiles.iter().enumerate(), |(cell, colour)| format!("(shows c{cell} k{colour})"));
    let mut tiles: Vec<u32> = (0..side * side).map(|cell| cell / side).collect();
    let goal = picture(&tiles);
    for _ in 0..20 * side {
        for pair in turns[random.below(4 * side) as usize].windows(2) {
            tiles.swap(pair[0], pair[1]);
        }
    }
    let sends = all(turns.iter().enumerate(), |(turn, ring)| {
        all(ring.iter().zip(ring.iter().cycle().skip(1)), |(from, to)| {
            format!("(sends t{turn} c{from} c{to})")
        })
    });
    let objects = objects(&[("t", 4 * side, "turn"), ("c", side * side, "cell"), ("k", side, "colour")]);
    sections(&objects, &[&sends, &picture(&tiles)], &goal)
}
