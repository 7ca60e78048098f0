//! What the dog can be told to do, and how each action goes. An action that cannot work says why.

use planarium_base::ActionStatus::{self, Done, Failed};
use serde::Serialize;

use super::{DogNeed, DogPlace, DogPose, DogProp, DogThing, DogVisitor, DogWorld, Side, fill};
use DogAction::*;

/// How long the picture shows why an action failed.
const SETBACK_TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DogAction {
    /// Picks it up, digs it up or puts it on. While the player holds the ball, comes near and waits.
    Gather(DogThing),
    /// Buries the bone, or takes anything else to the basket. With nowhere to go, puts it down.
    PutAway(DogThing),
    /// Leaps for the player's throw, or watches its own.
    CatchBall,
    /// Carries the ball within range of the player and tosses it.
    ThrowBall,
    Drop,
    Chew,
    GoTo(DogPlace),
    /// Eats, drinks or sleeps until the need is gone.
    Satisfy(DogNeed),
    Chase,
    Bark,
    Swat,
    /// Strolls to some spot, and sniffs it.
    Sniff,
    Wait(u32),
    Idle,
    Rejoice,
    Shake,
    Listen,
    Stretch,
}

pub(super) type Progress = (DogPose, ActionStatus);
/// A sentence, and the name that stands for its `{0}`.
pub(super) type Obstacle = (&'static str, &'static str);

impl DogWorld {
    pub(super) fn move_dog(&mut self) {
        self.setback_ticks = self.setback_ticks.saturating_sub(1);
        let progress = match self.pet.begin_tick() {
            Some(action) => self.perform(action).unwrap_or_else(|obstacle| self.give_up(obstacle)),
            None => (self.rest(), self.pet.status),
        };
        self.pet.end_tick(progress, &mut self.ball);
    }

    fn perform(&mut self, action: DogAction) -> Result<Progress, Obstacle> {
        let progress = match action {
            Gather(thing) => self.gather(thing)?,
            PutAway(thing) => self.put_away(thing)?,
            CatchBall => {
                if self.ball.flies_to(Side::Dog) {
                    self.let_go();
                }
                self.pet.catch(&mut self.ball, &mut self.random)
            }
            ThrowBall => {
                self.must_hold(DogThing::Ball)?;
                self.pet.throw(&mut self.ball, self.player.figure.at, &mut self.random)
            }
            Drop if self.in_mouth().is_none() => (self.rest(), Done),
            Chew if self.in_mouth().is_none() => return Err(("The dog has nothing to chew.", "")),
            Drop => self.pet.work(DogPose::Stoop, 10),
            Chew => self.pet.work(DogPose::Chew, 60),
            GoTo(place) => self.go_to(place)?.unwrap_or_else(|| (self.rest(), Done)),
            Satisfy(need) => self.satisfy(need)?,
            Chase => self.chase()?,
            Bark => {
                self.let_go();
                let visits = [DogVisitor::Stranger, DogVisitor::Squirrel].map(|it| self.visits[it as usize]);
                if let Some(visit) = visits[0].or(visits[1]) {
                    self.pet.figure.face(visit.at);
                }
                self.pet.work(DogPose::Bark, 36)
            }
            Sniff => self.sniff(),
            Wait(ticks) => (self.rest(), self.pet.work(DogPose::Sit, ticks).1),
            Idle => return self.perform(Wait(30)),
            Swat => self.pet.work(DogPose::Swat, 24),
            Rejoice => self.pet.work(DogPose::Rejoice, 42),
            Shake => self.pet.work(DogPose::Shake, 32),
            Listen => self.pet.work(DogPose::Listen, 20),
            Stretch => self.pet.work(DogPose::Stretch, 30),
        };
        if progress.1 == Done {
            match action {
                Drop => self.let_go(),
                Shake => self.wetness = 0,
                Swat if self.is_here(DogVisitor::Wasp) => self.dismiss(DogVisitor::Wasp),
                Bark if self.is_near(DogPlace::Prop(DogProp::Gate)) => self.dismiss(DogVisitor::Stranger),
                _ => {}
            }
        }
        Ok(progress)
    }

    /// A dog that keeps trying is reported once.
    fn give_up(&mut self, (sentence, name): Obstacle) -> Progress {
        let text = fill(sentence, name);
        if self.setback_ticks == 0 || text != self.setback {
            self.tell_of_dog("ACTION_FAILED", sentence, name);
        }
        (self.setback, self.setback_ticks) = (text, SETBACK_TICKS);
        (self.rest(), Failed)
    }

    fn rest(&mut self) -> DogPose {
        if self.is_sheltered() {
            self.pet.figure.faces_left = false;
            return DogPose::Lie;
        }
        self.pet.rest(&self.ball, self.player.figure.at)
    }
}
