//! Tasks in which something is scarce. Each is given enough for a plan that its comment describes.

use planarium_base::Random;

use super::{CHEAPEST, all, each, objects, sections, shuffled};

/// Exactly one grain and one sauce for each guest, of which just enough are mild.
pub fn canteen(guests: u32, random: &mut Random) -> String {
    let (delicate, bowls) = ((2 * guests / 5).max(1) as usize, guests + guests / 3);
    let objects = objects(&[
        ("g", guests, "guest"),
        ("grain", guests, "grain"),
        ("sauce", guests, "sauce"),
        ("b", bowls, "bowl"),
        ("t", 2, "trolley"),
        ("r", 3, "room"),
    ]);
    let [grains, sauces] = ["grain", "sauce"]
        .map(|food| all(&shuffled(guests, random)[..delicate], |at| format!("(mild {food}{at})")));
    let hardy = all(&shuffled(guests, random)[delicate..], |at| format!("(hardy g{at})"));
    let stock = each(guests, |at| format!("(stocked grain{at}) (stocked sauce{at})"));
    let seats = each(guests, |at| format!("(sits g{at} r{})", random.below(3)));
    let clean = each(bowls, |at| format!("(clean b{at})"));
    let init = ["(stands t0 kitchen) (stands t1 kitchen)", &grains, &sauces, &hardy, &stock, &seats, &clean];
    sections(&objects, &init, &each(guests, |at| format!("(fed g{at})")))
}

/// Two vans are enough: a crew leaves one at the next quay with the shelter, and goes back in the other.
pub fn regatta(quays: u32, random: &mut Random) -> String {
    let crews = quays / 2;
    let (vans, shelters) = (crews + 1, 1 + random.below(crews));
    let objects = objects(&[
        ("r", 2 * crews, "rower"),
        ("v", vans, "van"),
        ("s", shelters, "shelter"),
        ("c", crews, "crew"),
        ("q", quays, "quay"),
    ]);
    let init = [
        each(2 * crews, |at| format!("(at r{at} q0)")),
        each(vans, |at| format!("(at v{at} q0)")),
        each(shelters, |at| {
            format!("(at s{at} q0) ({} s{at})", if random.chance(0.5) { "raised" } else { "folded" })
        }),
        each(crews, |at| format!("(rows c{at} r{} r{}) (moored c{at} q0)", 2 * at, 2 * at + 1)),
        each(quays - 1, |at| format!("(stage q{at} q{})", at + 1)),
    ];
    sections(&objects, &[&init.join("\n  ")], &each(crews, |at| format!("(moored c{at} q{})", quays - 1)))
}

/// A trip to depth `d` needs two flasks at each place on the way, so with their own trips it takes 2^(d-1).
pub fn desert(ruins: u32, random: &mut Random) -> String {
    let (mut places, mut trips, mut map, mut goal) = (0, ruins / 2, Vec::new(), Vec::new());
    for _ in 0..ruins {
        let depth = 2 + random.below(2);
        trips += 1 << (depth - 1);
        let mut last = "camp".to_owned();
        for _ in 0..depth {
            let next = format!("p{places}");
            map.push(format!("(trail {last} {next}) (trail {next} {last}) (cached {next} n0)"));
            (last, places) = (next, places + 1);
        }
        goal.push(format!("(mapped {last})"));
    }
    let counts = each(4, |at| format!("(above n{at} n{})", at + 1));
    let order = each(trips, |at| format!("(after t{at} t{})", at + 1));
    let objects = objects(&[("p", places, "place"), ("t", trips + 1, "trip")]);
    sections(
        &objects,
        &["(resting) (due t0)", &counts, &order, &map.join(" ")],
        &(goal.join(" ") + " (resting)"),
    )
}

/// At worst, every book gets a bench.
pub fn bindery(books: u32, random: &mut Random) -> String {
    let objects = objects(&[("b", books, "book"), ("c", books, "chapter"), ("n", books + 1, "count")]);
    let contents = each(books, |at| {
        let chapters = 1 + random.below(3) as usize;
        all(&shuffled(books, random)[..chapters], |chapter| format!("(has b{at} c{chapter})"))
    });
    let rest = each(books, |at| format!("(waiting b{at}) (above n{at} n{})", at + 1));
    let goal = each(books, |at| format!("(bound b{at})"));
    sections(&objects, &["(= (total-cost) 0) (spare n0)", &contents, &rest], &goal) + CHEAPEST
}

/// A round is drawn first, and each herd's first visit is on it.
pub fn clinic(days: u32, random: &mut Random) -> String {
    let herds = 3 * days;
    let round: Vec<u32> = (0..days).map(|_| random.below(3)).collect();
    let visits = each(herds, |herd| {
        all(shuffled(days, random).into_iter().take(5).enumerate(), |(visit, day)| {
            let market = if visit == 0 { round[day as usize] } else { random.below(3) };
            format!("(visits h{herd} d{day} m{market})")
        })
    });
    let objects = objects(&[("d", days, "day"), ("m", 3, "market"), ("h", herds, "herd")]);
    let free = each(days, |at| format!("(free d{at})"));
    sections(&objects, &[&free, &visits], &each(herds, |at| format!("(seen h{at})")))
}
