//! Whether a lone spy can escape from each start without dying, and if not, why.

use super::solving::{Escape, shortest_escape};
use crate::spy::deal::greedy_escape;
use crate::spy::{SpyHouse, SpyRoomId, SpyThing, SpyTrap, SpyWorld};

/// A sentence names no more rooms than this.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpyFinding {
    /// Without a full stop.
    pub message: String,
    /// How to mend the house. None if this is good news.
    pub hint: Option<String>,
    pub rooms: Vec<SpyRoomId>,
}

/// Why there is no escape from one start.
#[derive(PartialEq)]
struct Obstacle {
    /// False if the search gave up.
    is_proved: bool,
    clause: String,
    hint: String,
    rooms: Vec<SpyRoomId>,
}

fn obstacle(clause: String, hint: impl Into<String>, rooms: Vec<SpyRoomId>) -> Obstacle {
    Obstacle { is_proved: true, clause, hint: hint.into(), rooms }
}

impl SpyWorld {
    /// Of the rooms as they are now. What stops both spies is told once.
    pub fn verdict(&self) -> Vec<SpyFinding> {
        let outlooks = self.spies.each_ref().map(|spy| Survey::new(self, spy.start).outlook());
        let mut findings = Vec::new();
        for (side, title) in ["White", "Black"].into_iter().enumerate() {
            let start = self.house.name(self.spies[side].start);
            let obstacles = match &outlooks[side] {
                Ok(steps) => {
                    let message = format!("{title} can escape from the {start} in {steps} steps");
                    findings.push(SpyFinding { message, hint: None, rooms: Vec::new() });
                    continue;
                }
                Err(obstacles) => obstacles,
            };
            for it in obstacles {
                let is_shared = outlooks[1 - side].as_ref().is_err_and(|others| others.contains(it));
                let message = match (is_shared, it.is_proved) {
                    (true, _) if side == 1 => continue,
                    (true, true) => format!("neither spy can escape: {}", it.clause),
                    (true, false) => format!("the spies may be unable to escape: {}", it.clause),
                    (false, true) => format!("{title} cannot escape from the {start}: {}", it.clause),
                    (false, false) => {
                        format!("{title} may be unable to escape from the {start}: {}", it.clause)
                    }
                };
                findings.push(SpyFinding { message, hint: Some(it.hint.clone()), rooms: it.rooms.clone() });
            }
        }
        findings
    }
}

/// The house as it is seen from one start.
struct Survey<'a> {
    world: &'a SpyWorld,
    start: SpyRoomId,
    /// The traps that could be disarmed if removers were never spent.
    removable: Vec<SpyTrap>,
}

impl<'a> Survey<'a> {
    fn new(world: &'a SpyWorld, start: SpyRoomId) -> Self {
        let mut survey = Self { world, start, removable: Vec::new() };
        // Each kind of remover may open the way to another.
        for _ in SpyTrap::ALL {
            survey.removable =
                SpyTrap::ALL.into_iter().filter(|trap| survey.can_get(trap.remover())).collect();
        }
        survey
    }

    fn reaches(&self, room: SpyRoomId) -> bool {
        self.world.house.distance(self.start, room) < SpyHouse::CUT_OFF
    }

    fn trap(&self, room: SpyRoomId) -> Option<SpyTrap> {
        self.world.contents(room).trap
    }

    fn holding(&self, thing: SpyThing) -> Vec<SpyRoomId> {
        self.world.house.rooms().filter(|&room| self.world.contents(room).things.contains(&thing)).collect()
    }

    fn near(&self, thing: SpyThing) -> Vec<SpyRoomId> {
        self.holding(thing).into_iter().filter(|&room| self.reaches(room)).collect()
    }

    fn can_get(&self, thing: SpyThing) -> bool {
        self.near(thing).into_iter().any(|room| self.trap(room).is_none_or(|it| self.removable.contains(&it)))
    }

    /// The number of steps, in words.
    fn outlook(&self) -> Result<String, Vec<Obstacle>> {
        let SpyWorld { house, contents, settings, .. } = self.world;
        let mut obstacles = Vec::new();
        if !self.reaches(house.exit()) {
            let clause = format!("the exit, in the {}, is cut off", house.name(house.exit()));
            obstacles.push(obstacle(clause, "join it to the start with more rooms", vec![house.exit()]));
        }
        let lacking = settings.items().iter().filter(|&&item| !self.can_get(item));
        obstacles.extend(lacking.map(|&item| self.lack_of(item)));
        if !obstacles.is_empty() {
            return Err(obstacles);
        }
        let too_far = |steps: String| {
            let clause = format!("it takes {steps} steps, and a round has {}", settings.steps);
            let hint = "bring the items and the exit nearer, or raise `steps`";
            obstacle(clause, hint, vec![self.start, house.exit()])
        };
        Err(vec![match shortest_escape(house, contents, settings.items(), self.start) {
            Escape::Takes(steps) if steps <= settings.steps => return Ok(steps.to_string()),
            Escape::Takes(steps) => too_far(steps.to_string()),
            Escape::Impossible => self.shortage(),
            Escape::GaveUp(least) if least > settings.steps => too_far(format!("at least {least}")),
            Escape::GaveUp(_) => match greedy_escape(house, contents.clone(), settings.items(), self.start) {
                Some(steps) if steps <= settings.steps => return Ok(format!("at most {steps}")),
                _ => Obstacle {
                    is_proved: false,
                    ..obstacle("there are too many ways to try".into(), "use fewer traps", Vec::new())
                },
            },
        }])
    }

    fn lack_of(&self, item: SpyThing) -> Obstacle {
        let (name, anywhere, near) = (item.name(), self.holding(item), self.near(item));
        let Some((room, trap)) = near.iter().find_map(|&room| Some((room, self.trap(room)?))) else {
            if anywhere.is_empty() {
                let hint = format!("put the {name} in a room, or lower `item-kinds`");
                return obstacle(format!("no room has the {name}"), hint, anywhere);
            }
            let clause = format!("there is no way to the {name} in {}", self.list(&anywhere));
            return obstacle(clause, "join the rooms, or put another copy within reach", anywhere);
        };
        let (tool, mut stores) = (trap.remover().name(), self.near(trap.remover()));
        let why = if stores.is_empty() {
            stores = self.holding(trap.remover());
            match stores.len() {
                0 => format!("no room has the {tool} to disarm it"),
                _ => format!("there is no way to the {tool} in {}", self.list(&stores)),
            }
        } else if stores == [room] {
            format!("also the {tool} that would disarm it")
        } else {
            format!("another trap guards the {tool} in {}", self.list(&stores))
        };
        let others =
            if near.len() > 1 { format!("every copy of the {name} is trapped; ") } else { String::new() };
        let clause =
            format!("{others}a {} guards the {name} in {}, and {why}", trap.name(), self.list(&[room]));
        let hint = format!("put the {tool} in a safe room within reach, or take the {} away", trap.name());
        obstacle(clause, hint, [near, stores].concat())
    }

    /// Each item could be had, but not all of them.
    fn shortage(&self) -> Obstacle {
        let mut rooms = Vec::new();
        for near in self.world.items().iter().map(|&item| self.near(item)) {
            if near.iter().all(|&room| self.trap(room).is_some()) {
                rooms.extend(near.into_iter().filter(|room| !rooms.contains(room)).collect::<Vec<_>>());
            }
        }
        let clause = format!("there are too few removers for the traps in {}", self.list(&rooms));
        obstacle(clause, "each is spent on one trap, so add another or take a trap away", rooms)
    }

    /// "the attic, the hall and the gym".
    fn list(&self, rooms: &[SpyRoomId]) -> String {
        let named = if rooms.len() > MOST_NAMED { &rooms[..MOST_NAMED - 1] } else { rooms };
        let mut names: Vec<_> =
            named.iter().map(|&it| format!("the {}", self.world.house.name(it))).collect();
        names
            .extend((named.len() < rooms.len()).then(|| format!("{} more rooms", rooms.len() - named.len())));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }
}
