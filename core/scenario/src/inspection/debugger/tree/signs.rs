//! What a step of a decomposition tries, and what that changes.

use super::super::signs::{Reading, Sign, Wanted};
use super::*;

impl Trace {
    pub fn signs(&self, step: u32, wanted: Wanted) -> Vec<Sign> {
        let Step { happening, visit, attempt, .. } = self.steps[step as usize];
        let tried = match happening {
            Happening::Attempted => self.phrases.span(self[attempt].label.name),
            // The reason lies in the action, unless it is the subtask that does not fit.
            Happening::Failed if self.is_action(visit) => {
                self.phrases.span(self[visit].why).filter(|&span| Some(span) != self.place(visit))
            }
            _ => None,
        };
        let mut signs: Vec<_> = tried.map(Sign::Tried).into_iter().collect();
        let (Happening::Attempted, Verdict::Applies(choice)) = (happening, self[attempt].verdict) else {
            return signs;
        };
        let changes = part(&self.changes, &self[choice].changes);
        for (at, &(id, value)) in changes.iter().enumerate() {
            let Cell { name, arguments, is_number } = self.cells[id.index()];
            let (word, arguments) = (self.phrases.text(name), self.phrases.text(arguments));
            if !wanted(word, arguments) || changes[at + 1..].iter().any(|later| later.0 == id) {
                continue;
            }
            // A fact that is deleted and added again has not changed.
            let first = changes.iter().find(|each| each.0 == id).and_then(|each| each.1);
            if is_number || first == value {
                let (word, arguments, value) = (word.into(), arguments.into(), value.unwrap_or(0.0));
                signs.push(Sign::Changed(Reading { word, arguments, is_number, value }));
            }
        }
        signs
    }
}
