//! What the guard sees and hears. He knows of the thief and the cat only through these.

use super::{GuardPlace, GuardPoint, GuardPose, GuardThiefPhase, GuardWorld};

pub(super) const LANTERN_REACH: i32 = 260;
/// Of half the beam's angle, in thousandths: the beam is 70° wide.
pub(super) const LANTERN_COSINE: i32 = 819;
pub(super) const TORCH_REACH: i32 = 130;
/// How far off he can make out someone in torchlight.
const EYESIGHT: i32 = 520;
/// Nobody so near escapes him, whichever way he faces.
const CLOSE: i32 = 100;
/// For so many ticks he can follow a thief who has left the light, so that sight does not flicker.
const AFTERIMAGE: u32 = 10;
const NOISE_TICKS: u32 = 200;

impl GuardWorld {
    pub fn sees_thief(&self) -> bool {
        self.glimpse > 0
    }

    pub fn sees_cat(&self) -> bool {
        self.cat.as_ref().is_some_and(|cat| cat.leaving == 0 && self.is_close_to(cat.at))
    }

    /// Where he lost sight of the thief, until he has been there.
    pub fn last_seen(&self) -> Option<GuardPlace> {
        self.last_seen
    }

    pub fn has_heard(&self, place: GuardPlace) -> bool {
        self.noises[place.index()] > 0
    }

    pub(super) fn hear(&mut self, place: GuardPlace) {
        self.noises[place.index()] = NOISE_TICKS;
        self.tell("NOISE", format!("There is a noise at the {}.", place.name()));
    }

    /// He has seen for himself what there is at the place.
    pub(super) fn settle(&mut self, place: GuardPlace) {
        self.noises[place.index()] = 0;
        self.last_seen.take_if(|seen| *seen == place);
    }

    fn can_see(&self, at: GuardPoint, reach: i32) -> bool {
        self.pose != GuardPose::Doze && self.at.distance(at) <= reach && self.at.has_in_view(at)
    }

    fn is_close_to(&self, at: GuardPoint) -> bool {
        self.can_see(at, CLOSE)
    }

    fn shines_on(&self, at: GuardPoint) -> bool {
        let towards = self.at.to(at);
        self.can_see(at, LANTERN_REACH) && self.facing.dot(towards) >= LANTERN_COSINE * towards.length()
    }

    fn sees_by_torchlight(&self, at: GuardPoint) -> bool {
        let lights = |place: &GuardPlace| self.is_lit(*place) && place.spot().distance(at) <= TORCH_REACH;
        self.can_see(at, EYESIGHT)
            && self.facing.dot(self.at.to(at)) > 0
            && GuardPlace::ALL.iter().any(lights)
    }

    pub(super) fn watch(&mut self) {
        let Some(thief) = self.thief.as_ref().filter(|thief| thief.is_at_large()) else { return };
        let (at, is_hiding, saw) = (thief.at, thief.phase == GuardThiefPhase::Hide, self.sees_thief());
        let heading = thief.cover.unwrap_or(GuardPlace::nearest(at));
        // A passing beam misses a thief in hiding, but a proper look does not.
        let is_found =
            self.is_close_to(at) || self.shines_on(at) && (!is_hiding || self.pose == GuardPose::Look);
        // Once he has his eye on a running thief, only a wall or the distance takes it off.
        let is_running = matches!(thief.phase, GuardThiefPhase::Bolt | GuardThiefPhase::Flee);
        let is_followed = saw && is_running && self.can_see(at, EYESIGHT);
        self.glimpse = match (is_found, is_hiding) {
            (true, _) => AFTERIMAGE,
            (false, true) => 0,
            (false, false) if is_followed || self.sees_by_torchlight(at) => AFTERIMAGE,
            (false, false) => self.glimpse.saturating_sub(1),
        };
        if is_found {
            self.startle_thief();
        }
        if self.sees_thief() && !saw {
            self.last_seen = None;
            self.tell("THIEF_SEEN", "The guard sees the thief.".into());
        } else if saw && !self.sees_thief() {
            self.last_seen = Some(heading);
            self.tell("THIEF_LOST", format!("The guard loses sight of the thief by the {}.", heading.name()));
        }
    }
}
