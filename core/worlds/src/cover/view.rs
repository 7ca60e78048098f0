//! What the painter sees. A tile is its index in [`CoverScenery::tiles`]: `row * columns + column`, with
//! row 0 at the top. A body is its index in [`CoverFrame::bodies`]: 0 and 1 are red (team 0), and 2 and 3
//! are blue (team 1). Chances are in whole percent.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverTile {
    /// The only kind that a body can stand on.
    Floor,
    /// The only kind that blocks sight. So does the edge of the map.
    Wall,
    /// Low cover that shelters all four of its neighbours.
    Crate,
    /// Low cover that runs from left to right, and shelters the tiles above and below it.
    Horizontal,
    /// Low cover that runs from top to bottom, and shelters the tiles to its left and right.
    Vertical,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverScenery {
    pub columns: u32,
    pub rows: u32,
    pub tiles: Vec<CoverTile>,
    /// By tile: the sides on which cover faces it. From the lowest bit: north, east, south and west.
    pub shelters: Vec<u8>,
    /// How many tiles away on such a side a shooter must be for the cover to count.
    pub cover_distance: u32,
    /// By team: the tiles on which its bodies start and return.
    pub spawns: [Vec<u32>; 2],
    /// By body, such as "red 1".
    pub names: [String; 4],
    /// Of an unhurt body.
    pub health: u32,
    /// The length of a game.
    pub turns: u32,
}

/// What stands between a body and a shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverShelter {
    Open,
    Cover,
    FullCover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverStance {
    /// With no cover beside it.
    Standing,
    /// Beside cover, whichever way that faces.
    InCover,
    FullCover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverRoleKind {
    Defend,
    Overwatch,
    AttackCarefully,
    AttackRecklessly,
    MoveCarefully,
    MoveRecklessly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverRoleView {
    pub kind: CoverRoleKind,
    /// The body that it attacks.
    pub target: Option<u32>,
    /// The tile that it makes for.
    pub destination: Option<u32>,
}

/// What a body did in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverDeed {
    /// It had no order, or one that came to nothing.
    #[default]
    Idled,
    /// Its order or its role had it stay as it was.
    Held,
    Moved,
    Shot,
    Suppressed,
    TookFullCover,
}

/// How a body stands towards an enemy that it sees. Sight is mutual.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverAim {
    pub enemy: u32,
    /// That this body would hit the enemy, if not suppressed.
    pub chance: u32,
    /// What distance alone would leave of it.
    pub open_chance: u32,
    pub suppressed_chance: u32,
    /// The enemy's shelter from this body. Its own from the enemy is in the enemy's aims.
    pub shelter: CoverShelter,
}

/// Where a body stands, and what it sees from there. The fields are those of [`CoverBodyView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverFooting {
    pub tile: u32,
    pub health: u32,
    pub stance: CoverStance,
    pub sees: Vec<u32>,
    pub aims: Vec<CoverAim>,
}

/// A body, as the last turn left it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverBodyView {
    pub tile: u32,
    /// The tiles that it walked in that turn, from where it stood to `tile`. Steps may be diagonal. If it
    /// stayed, or died and returned, this is `tile` alone.
    pub path: Vec<u32>,
    pub health: u32,
    /// What it regained in that turn.
    pub healed: u32,
    pub stance: CoverStance,
    pub deed: CoverDeed,
    /// It was under suppressing fire in that turn.
    pub suppressed: bool,
    /// None if it was given one of the game's own actions, or nothing.
    pub role: Option<CoverRoleView>,
    /// Where it died in that turn. It has returned on `tile`.
    pub died_at: Option<u32>,
    /// The shortest way on from `tile` to its role's destination, without `tile`.
    pub route: Vec<u32>,
    /// As that turn's fire found it.
    pub before: CoverFooting,
    /// The tiles that it sees, a bit each: tile `t` is bit `t % 32` of word `t / 32`.
    pub sees: Vec<u32>,
    pub aims: Vec<CoverAim>,
}

/// Fire comes before moving, so `from` and `to` are where the two stood when the turn began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverShot {
    pub shooter: u32,
    pub target: u32,
    pub from: u32,
    pub to: u32,
    /// Suppressing fire has no chance and does no damage.
    pub suppressing: bool,
    pub chance: u32,
    /// The target's.
    pub shelter: CoverShelter,
    pub hit: bool,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CoverOutcome {
    RedWon,
    BlueWon,
    Drawn,
}

/// A turn takes two ticks, and is played on the second. So two frames in a row tell of the same turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CoverFrame {
    /// From 1.
    pub game: u32,
    /// Turns played in this game.
    pub turn: u32,
    /// 0 on the tick that played the turn, and then 1. It counts on to 9 between games.
    pub ticks_since_turn: u32,
    pub bodies: [CoverBodyView; 4],
    /// Of the last turn: suppressing fire, then shots.
    pub shots: Vec<CoverShot>,
    /// By team, in this game. A team's score is its kills less the other's.
    pub kills: [u32; 2],
    /// Present between games.
    pub outcome: Option<CoverOutcome>,
}
