//! What the painter sees. Lengths are in millimetres.

use serde::Serialize;
use ts_rs::TS;

use super::{DogBallPlace, DogFigure, DogPlayerPose, DogPoint, DogPose, DogWorld};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DogScenery {
    pub width: i32,
    pub depth: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DogBall {
    pub place: DogBallPlace,
    pub at: DogPoint,
    /// Zero while it is held.
    pub height: i32,
    /// Where its flight will end.
    pub landing: Option<DogPoint>,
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
}

impl DogFrame {
    pub(super) fn of(world: &DogWorld) -> Self {
        let DogWorld { ball, pet, player, .. } = world;
        let landing = (ball.place == DogBallPlace::Air).then(|| ball.landing());
        Self {
            game_on: world.game_on,
            dog: pet.figure,
            player: player.figure,
            ball: DogBall { place: ball.place, at: ball.at, height: ball.height, landing },
            automatic: player.is_automatic(),
            goal: player.goal,
            aim: player.aim,
            sight: player.sight,
            returned: player.balls_received,
        }
    }
}
