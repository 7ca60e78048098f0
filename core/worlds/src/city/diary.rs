//! What a student has done today. It is only for show: no rule reads it.

use std::sync::Arc;

use super::CityAction;
use super::clock::Time;

/// Each entry lasts until the next. Checkpoints share a diary until it is written in.
#[derive(Clone, Debug, Default)]
pub struct Diary(Arc<Vec<(Time, Option<CityAction>)>>);

impl Diary {
    pub fn note(&mut self, now: Time, action: Option<CityAction>) {
        if self.0.last().and_then(|&(_, last)| last) == action {
            return;
        }
        let entries = Arc::make_mut(&mut self.0);
        let begun_before_today = entries.partition_point(|&(since, _)| since <= now.start_of_day());
        entries.drain(..begun_before_today.saturating_sub(1));
        entries.push((now, action));
    }

    /// Today's actions, each with its start and its end.
    pub fn today(&self, now: Time) -> impl Iterator<Item = (Time, Time, CityAction)> {
        let ends = self.0.iter().skip(1).map(|&(since, _)| since).chain([now]);
        let entries = self.0.iter().zip(ends).filter(move |&(_, end)| end > now.start_of_day());
        entries.filter_map(move |(&(since, action), end)| Some((since.max(now.start_of_day()), end, action?)))
    }
}
