pub use planarium_base::ActionStatus::{Done, Failed, Running};
pub use planarium_worlds::World;
pub use planarium_worlds::cover::CoverAction::*;
pub use planarium_worlds::cover::*;
use planarium_worlds::{AgentId, Happening};

pub const RED: AgentId = CoverWorld::RED;
pub const BLUE: AgentId = CoverWorld::BLUE;
/// All four see each other.
pub const FIELD: &str = "r....b...
                         r....b...
                         .........
                         .........";

/// With two spawn points a team, its bodies start on them in reading order.
pub fn drawn(map: &str) -> CoverSettings {
    CoverSettings { map: map.into(), turns: 10_000, ..CoverSettings::default() }
}

/// Every shot in the open hits, for this much.
pub fn certain(map: &str, damage: u32) -> CoverSettings {
    CoverSettings { accuracy: 1.0, falloff: 0.0, least_damage: damage, most_damage: damage, ..drawn(map) }
}

pub fn start(settings: CoverSettings) -> CoverWorld {
    CoverWorld::new(settings, 1).unwrap()
}

/// Counting from 1.
pub fn tile(world: &CoverWorld, column: u32, row: u32) -> CoverTileId {
    CoverTileId((row - 1) * world.scenery().columns + column - 1)
}

pub fn place(world: &CoverWorld, body: u32) -> String {
    world.map().name(world.body(CoverBodyId(body)).tile)
}

pub fn health(world: &CoverWorld, body: u32) -> u32 {
    world.body(CoverBodyId(body)).health
}

/// None if it does not see the enemy.
pub fn chance(world: &CoverWorld, body: usize, enemy: u32) -> Option<u32> {
    world.frame().bodies[body].aims.iter().find(|aim| aim.enemy == enemy).map(|aim| aim.chance)
}

#[derive(Clone, Copy)]
pub enum Order {
    Act(CoverAction),
    Role(CoverRole),
}

/// Plays a turn in which these bodies get these orders.
pub fn order(world: &mut CoverWorld, orders: &[(u32, Order)]) -> Vec<Happening> {
    let mut happenings = Vec::new();
    for member in 0..2 {
        for &(body, order) in orders.iter().filter(|(body, _)| body % 2 == member) {
            let order = match order {
                Order::Act(action) => CoverOrder::Act(member, action),
                Order::Role(role) => CoverOrder::Assign(member, role),
            };
            world.command(CoverBodyId(body).team(), Some(order));
        }
        world.tick(&mut happenings);
    }
    happenings
}

pub fn play(world: &mut CoverWorld, actions: &[(u32, CoverAction)]) -> Vec<Happening> {
    order(world, &Vec::from_iter(actions.iter().map(|&(body, action)| (body, Order::Act(action)))))
}

/// Why the action is refused, if it is.
pub fn refusal(world: &mut CoverWorld, body: u32, action: CoverAction) -> Option<String> {
    let happenings = play(world, &[(body, action)]);
    let refusal = happenings.into_iter().find(|it| it.kind == "ORDER_REFUSED").map(|it| it.text);
    assert_eq!(world.status(CoverBodyId(body).team()), if refusal.is_some() { Failed } else { Done });
    refusal
}
