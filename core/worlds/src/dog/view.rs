//! What the painter sees. Lengths are in millimetres.

use serde::Serialize;
use ts_rs::TS;

use super::things::Item;
use super::yard::{DEPTH, WIDTH};
use super::{
    DogBallPlace, DogFigure, DogInput, DogItem, DogNeed, DogPlayerPose, DogPoint, DogPose, DogProp,
    DogSettings, DogVisit, DogVisitor, DogWorld,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DogSite {
    pub prop: DogProp,
    /// The middle of its foot. The kennel, the gate and the tree have `y` 0: they border the lawn.
    pub at: DogPoint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DogScenery {
    pub width: i32,
    pub depth: i32,
    /// Those that this yard has. The dog can use no other.
    pub props: Vec<DogSite>,
    /// Those that rise or that the script sets: the ones worth a meter from the start.
    pub needs: Vec<DogNeed>,
    /// Those that the script brings on: the ones to offer first. The user can start any.
    pub visitors: Vec<DogVisitor>,
}

impl DogScenery {
    pub(super) fn of(settings: &DogSettings) -> Self {
        let (mut needs, mut visitors) = (settings.rates().map(|rate| rate > 0), [false; 4]);
        for cue in &settings.script {
            match cue.input {
                DogInput::Hunger(_) => needs[0] = true,
                DogInput::Thirst(_) => needs[1] = true,
                DogInput::Tiredness(_) => needs[2] = true,
                DogInput::Start(visitor) => visitors[visitor as usize] = true,
                _ => {}
            }
        }
        let props = DogProp::ALL.into_iter().filter(|prop| settings.props.contains(prop));
        Self {
            width: WIDTH,
            depth: DEPTH,
            props: props.map(|prop| DogSite { prop, at: prop.at() }).collect(),
            needs: DogNeed::ALL.into_iter().filter(|&need| needs[need as usize]).collect(),
            visitors: DogVisitor::ALL.into_iter().filter(|&visitor| visitors[visitor as usize]).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DogBall {
    pub place: DogBallPlace,
    pub at: DogPoint,
    /// Zero while it is held.
    pub height: i32,
    /// Where its flight will end.
    pub landing: Option<DogPoint>,
    /// The player holds it out of reach, and will not play.
    pub kept: bool,
    /// Its place is then the ground.
    pub in_basket: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DogFrame {
    pub game_on: bool,
    pub dog: DogFigure<DogPose>,
    pub player: DogFigure<DogPlayerPose>,
    pub ball: DogBall,
    /// False while the user plays.
    pub automatic: bool,
    /// Where the user sent the player.
    pub goal: Option<DogPoint>,
    /// Where the player is about to throw.
    pub aim: Option<DogPoint>,
    /// Where the user points with the keys.
    pub sight: Option<DogPoint>,
    pub returned: i32,
    /// The other things that this yard has, always in the same order.
    pub items: Vec<DogItem>,
    /// From 0 to 100, like the five after it.
    pub hunger: u32,
    pub thirst: u32,
    pub tiredness: u32,
    /// What is left in the bowls.
    pub food: u32,
    pub water: u32,
    /// The dog counts as wet from 30.
    pub wetness: u32,
    /// The dog is inside the kennel, at the kennel's own point.
    pub sheltered: bool,
    /// Counts down from 120 after a sting on the nose.
    pub sore_ticks: u32,
    /// It runs from the front left to the tree's point. Leaving, it climbs to a height of 2000.
    pub squirrel: Option<DogVisit>,
    /// At the gate's point, to be drawn beyond the fence. Leaving, the stranger walks off to the right.
    pub stranger: Option<DogVisit>,
    /// Only its times mean anything. Leaving, it dies away.
    pub rain: Option<DogVisit>,
    /// It flies to the dog's nose and hangs there: the buzzing about is the painter's. Leaving, it soars.
    pub wasp: Option<DogVisit>,
    /// For two seconds after an action fails, a sentence that says why: "The food bowl is empty."
    pub setback: Option<String>,
}

impl DogFrame {
    pub(super) fn of(world: &DogWorld) -> Self {
        let DogWorld { ball, pet, player, needs, visits: [squirrel, stranger, rain, wasp], .. } = world;
        let landing = (ball.place == DogBallPlace::Air).then(|| ball.landing());
        Self {
            game_on: world.game_on,
            dog: pet.figure,
            player: player.figure,
            ball: DogBall {
                place: ball.place,
                at: ball.at,
                height: ball.height,
                landing,
                kept: ball.kept,
                in_basket: ball.in_basket,
            },
            automatic: player.is_automatic(),
            goal: player.goal,
            aim: player.aim,
            sight: player.sight,
            returned: player.balls_received,
            items: world.items.iter().map(Item::view).collect(),
            hunger: needs.level(DogNeed::Hunger),
            thirst: needs.level(DogNeed::Thirst),
            tiredness: needs.level(DogNeed::Tiredness),
            food: needs.supply(DogNeed::Hunger),
            water: needs.supply(DogNeed::Thirst),
            wetness: world.wetness,
            sheltered: world.is_sheltered(),
            sore_ticks: world.sore_ticks,
            squirrel: *squirrel,
            stranger: *stranger,
            rain: *rain,
            wasp: *wasp,
            setback: (world.setback_ticks > 0).then(|| world.setback.clone()),
        }
    }
}
