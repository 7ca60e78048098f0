//! What breaks the peace: by the user's hand, by the script, or by chance.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::thief::nook;
use super::{GuardCue, GuardNeed, GuardPlace, GuardPoint, GuardThing, GuardWorld};

const CAT_STAYS: u32 = 200;
pub(super) const CAT_LEAVES: u32 = 8;

/// One that cannot apply, such as a second thief, does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GuardInput {
    Thief,
    /// Brings the cat to some place where the guard is not, with a noise.
    Cat,
    /// Blows out some torch.
    Gust,
    BlowOut(GuardPlace),
    /// Blows out the flame that the guard carries.
    Snuff,
    /// Makes a noise there.
    Pebble(GuardPlace),
    /// Locks the armoury, or unlocks it.
    Lock(bool),
    /// Hangs the key on its hook or takes it away, even from the guard.
    Key(bool),
    /// Sets the need, from 0 to 100.
    Hunger(u32),
    Tiredness(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardCat {
    pub at: GuardPoint,
    pub place: GuardPlace,
    /// Since it came.
    pub ticks: u32,
    /// For how many ticks it has been running off, or 0.
    pub leaving: u32,
}

impl GuardWorld {
    pub(super) fn obey(&mut self, input: GuardInput) {
        match input {
            GuardInput::Thief => self.send_thief(),
            GuardInput::Cat if self.cat.is_some() => {}
            GuardInput::Cat => {
                if let Some(place) = self.some_place(|world, place| place != world.place) {
                    self.cat = Some(GuardCat { at: nook(place), place, ticks: 0, leaving: 0 });
                    self.hear(place);
                }
            }
            GuardInput::Gust => {
                if let Some(place) = self.some_place(Self::is_lit) {
                    self.blow_out(place);
                }
            }
            GuardInput::BlowOut(place) => self.blow_out(place),
            GuardInput::Snuff => {
                if std::mem::take(&mut self.carried[GuardThing::Flame as usize]) {
                    self.tell("FLAME_OUT", "The guard's flame goes out.".into());
                }
            }
            GuardInput::Pebble(place) => {
                self.pebble = Some((place, self.clock));
                self.hear(place);
            }
            GuardInput::Lock(locked) => self.lock(locked),
            GuardInput::Key(is_there) => {
                let was_carried = std::mem::take(&mut self.carried[GuardThing::Key as usize]);
                if std::mem::replace(&mut self.key_is_about, is_there) != is_there || was_carried {
                    let text = if is_there { "The key is back on its hook." } else { "The key is gone." };
                    self.tell("KEY_MOVED", text.into());
                }
            }
            GuardInput::Hunger(level) => self.hunger = GuardNeed::new(level),
            GuardInput::Tiredness(level) => self.tiredness = GuardNeed::new(level),
        }
    }

    pub(super) fn disturb(&mut self) {
        for line in 0..self.settings.script.len() {
            let GuardCue { at, every, input } = self.settings.script[line];
            // Only 0 is a multiple of 0, so such a line plays once.
            if self.clock.checked_sub(at).is_some_and(|since| since.is_multiple_of(every)) {
                self.obey(input);
            }
        }
        for (index, (every, input)) in self.chances().into_iter().enumerate() {
            if every > 0 && self.clock >= self.due[index] {
                self.due[index] = self.clock.saturating_add(self.wait(every));
                self.obey(input);
            }
        }
        for noise in &mut self.noises {
            *noise = noise.saturating_sub(1);
        }
        if let Some(cat) = &mut self.cat {
            cat.ticks += 1;
            cat.leaving += u32::from(cat.leaving > 0 || cat.ticks >= CAT_STAYS);
        }
        self.cat.take_if(|cat| cat.leaving > CAT_LEAVES);
    }

    pub(super) fn chances(&self) -> [(u32, GuardInput); 3] {
        let settings = &self.settings;
        [
            (settings.thief_every, GuardInput::Thief),
            (settings.gust_every, GuardInput::Gust),
            (settings.cat_every, GuardInput::Cat),
        ]
    }

    /// Within a quarter of the mean, so that a short demonstration has neither a lull nor a rush.
    pub(super) fn wait(&mut self, mean: u32) -> u32 {
        mean - mean / 4 + self.timing.below(mean / 4 * 2 + 1)
    }

    pub(super) fn lock(&mut self, locked: bool) {
        match (std::mem::replace(&mut self.locked, locked), locked) {
            (false, true) => self.tell("LOCKED", "The armoury is locked.".into()),
            (true, false) => self.tell("UNLOCKED", "The armoury is unlocked.".into()),
            _ => {}
        }
    }

    pub(super) fn shoo_cat(&mut self) {
        let is_seen = self.sees_cat();
        let Some(cat) = self.cat.as_mut().filter(|_| is_seen) else { return };
        cat.leaving = 1;
        self.noises[cat.place.index()] = 0;
        self.tell("CAT_SHOOED", "It was only the cat.".into());
    }

    fn blow_out(&mut self, place: GuardPlace) {
        if std::mem::take(&mut self.lit[place.index()]) {
            self.blown_at[place.index()] = Some(self.clock);
            self.tell("TORCH_OUT", format!("The torch at the {} blows out.", place.name()));
        }
    }

    fn some_place(&mut self, fits: fn(&Self, GuardPlace) -> bool) -> Option<GuardPlace> {
        let places: Vec<_> = GuardPlace::ALL.into_iter().filter(|&place| fits(self, place)).collect();
        self.random.pick(&places).copied()
    }
}
