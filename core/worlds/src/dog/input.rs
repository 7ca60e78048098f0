//! What the user can do, and a script that does the same by itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DogBallPlace, DogDirection, DogNeed, DogPoint, DogThing, DogVisitor, DogWorld};

/// One that cannot apply, such as taking from an empty mouth, does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogInput {
    /// Throws there when holding the ball, and otherwise runs there.
    Tap(DogPoint),
    /// Runs there, even with the ball.
    Run(DogPoint),
    Step(DogDirection),
    /// Moves the sight, which starts in the middle of the lawn.
    Aim(DogDirection),
    /// Throws at the sight or, without one, where the automatic player might.
    Throw,
    /// Switches the game on or off.
    Game(bool),
    /// Hands over to the automatic player at once, or keeps it out until further notice.
    Automatic(bool),
    /// Brings on a visitor, in any yard. It goes again by itself.
    Start(DogVisitor),
    /// Sends it off early.
    Stop(DogVisitor),
    /// Sets the need, from 0 to 100.
    Hunger(u32),
    Thirst(u32),
    Tiredness(u32),
    /// Fills both bowls.
    Refill,
    /// Takes what is in the dog's mouth, and tosses it across the lawn.
    Take,
    /// Puts a thing out of reach, wherever it is: on the fence, or for the ball in the player's hands.
    Withhold(DogThing),
    /// Tosses a thing that the dog does not hold back to where it first lay. The ball is merely played again.
    Offer(DogThing),
}

/// A line of the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DogCue {
    /// The tick of its first time.
    pub at: u32,
    /// The ticks until each next time, or 0 for only once.
    #[serde(default)]
    pub every: u32,
    /// Each of those waits is longer by a seeded number of ticks, up to this.
    #[serde(default)]
    pub spread: u32,
    #[serde(rename = "do")]
    pub input: DogInput,
}

impl DogWorld {
    pub(super) fn follow_script(&mut self) {
        for line in 0..self.due.len() {
            if self.due[line] == self.clock {
                let DogCue { every, spread, input, .. } = self.settings.script[line];
                if every > 0 {
                    let wait = every.saturating_add(self.script_random.below(spread.saturating_add(1)));
                    self.due[line] = self.clock.saturating_add(wait);
                }
                self.obey(input);
            }
        }
    }

    pub(super) fn obey(&mut self, input: DogInput) {
        let holding = self.ball.place == DogBallPlace::Player;
        match input {
            DogInput::Tap(at) if holding => self.player.order_throw(at.inside()),
            DogInput::Tap(at) | DogInput::Run(at) => self.player.order_run(at.inside()),
            DogInput::Step(direction) => self.player.order_step(direction),
            DogInput::Aim(direction) => self.player.order_aim(direction),
            DogInput::Throw if holding => {
                let sight = self.player.sight;
                let target =
                    sight.unwrap_or_else(|| self.player.choose_target(self.pet.figure.at, &mut self.random));
                self.player.order_throw(target);
            }
            DogInput::Throw => {}
            DogInput::Game(on) => self.game_on = on,
            DogInput::Automatic(on) => self.player.set_automatic(on),
            DogInput::Start(visitor) => self.admit(visitor),
            DogInput::Stop(visitor) => self.dismiss(visitor),
            DogInput::Hunger(level) => self.needs.set(DogNeed::Hunger, level),
            DogInput::Thirst(level) => self.needs.set(DogNeed::Thirst, level),
            DogInput::Tiredness(level) => self.needs.set(DogNeed::Tiredness, level),
            DogInput::Refill => {
                self.needs.refill();
                self.tell("BOWLS_FILLED", "The bowls are filled.", "");
            }
            DogInput::Take => self.take_away(),
            DogInput::Withhold(thing) => self.withhold(thing),
            DogInput::Offer(thing) => self.offer(thing),
        }
    }
}
