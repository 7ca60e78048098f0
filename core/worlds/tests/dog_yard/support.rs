pub use planarium_base::ActionStatus::{self, Done, Failed, Running};
pub use planarium_worlds::World;
pub use planarium_worlds::dog::DogAction::{self, *};
pub use planarium_worlds::dog::DogThing::{self, *};
pub use planarium_worlds::dog::DogVisitor::{self, *};
pub use planarium_worlds::dog::{
    DogBallPlace, DogCue, DogInput, DogItem, DogItemPlace, DogNeed, DogPlace, DogProp, DogSettings, DogWorld,
};

pub const DOG: planarium_worlds::AgentId = DogWorld::DOG;

/// Every prop and thing, with the game off.
pub fn furnished() -> DogSettings {
    let (props, things) = (DogProp::ALL.into(), DogThing::ALL.into());
    DogSettings { game_on: false, props, things, ..DogSettings::default() }
}

pub fn yard(settings: DogSettings) -> DogWorld {
    DogWorld::new(settings, 1).unwrap()
}

/// What happens meanwhile, as sentences.
pub fn wait(world: &mut DogWorld, ticks: u32) -> Vec<String> {
    let mut happenings = Vec::new();
    (0..ticks).for_each(|_| world.tick(&mut happenings));
    happenings.into_iter().map(|happening| happening.text).collect()
}

pub fn ticks_until(world: &mut DogWorld, reached: impl Fn(&DogWorld) -> bool) -> u32 {
    let ticks = (1..600).find(|_| {
        wait(world, 1);
        reached(world)
    });
    ticks.expect("it happens within 20 seconds")
}

pub fn perform(world: &mut DogWorld, action: DogAction) -> ActionStatus {
    world.command(DOG, Some(action));
    ticks_until(world, |world| world.status(DOG) != Running);
    world.status(DOG)
}

pub fn succeed(world: &mut DogWorld, actions: &[DogAction]) {
    for &action in actions {
        assert_eq!(perform(world, action), Done, "{action:?}");
    }
}

/// Why the action fails.
pub fn setback(world: &mut DogWorld, action: DogAction) -> String {
    assert_eq!(perform(world, action), Failed, "{action:?}");
    world.frame().setback.unwrap()
}

pub fn item(world: &DogWorld, thing: DogThing) -> DogItem {
    world.frame().items.into_iter().find(|item| item.thing == thing).unwrap()
}
