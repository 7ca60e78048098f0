//! What the user can change: a student's preferences, and a venue's traffic.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{City, CityPlaceId, names};
use crate::{AgentId, Happening};

/// Degrees are in hundredths. An input that names nobody or nothing, or goes past 100, does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CityInput {
    /// A student, a venue or their own home, and how much they like it.
    Preference(u32, u32, u32),
    /// A venue, and the traffic that it has whenever it is open. None hands it back to its source.
    Traffic(u32, Option<u32>),
}

impl CityInput {
    pub(super) fn concerns(self, agent: AgentId) -> bool {
        match self {
            Self::Preference(student, ..) => student == agent.0,
            Self::Traffic(..) => true,
        }
    }
}

impl City {
    /// None if the input means nothing.
    pub(super) fn take_in(&mut self, input: CityInput) -> Option<Happening> {
        let degree = |hundredths: u32| f64::from(hundredths) / 100.0;
        let (agent, text) = match input {
            CityInput::Preference(student, place, value @ ..=100) => {
                let profile = Arc::make_mut(&mut self.profiles).get_mut(student as usize)?;
                match profile.home == CityPlaceId(place) {
                    true => profile.home_preference = value,
                    false => *profile.venue_preferences.get_mut(place as usize)? = value,
                }
                let (name, place) =
                    (names::student_name(student as usize), self.places()[place as usize].name);
                (
                    Some(AgentId(student)),
                    format!("{name}'s preference for {place} is set to {}.", degree(value)),
                )
            }
            CityInput::Traffic(venue, value @ (None | Some(..=100))) => {
                *self.held_traffic.get_mut(venue as usize)? = value;
                let change = value.map_or("handed back".into(), |value| format!("held at {}", degree(value)));
                (None, format!("The traffic of {} is {change}.", self.places()[venue as usize].name))
            }
            _ => return None,
        };
        Some(Happening { kind: "ADJUSTED", agent, text })
    }
}
