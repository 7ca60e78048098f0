//! Finds a rule its place: among the priorities of a plan, and in the text.

use planarium_sfhrp::syntax::counted;

use super::document::priority;
use super::edit::Editor;
use super::{Place, Refusal, comments, priorities};

/// Where in the text a rule is to go.
pub(super) struct Slot<'a> {
    at: usize,
    /// The white space that parts it from its neighbour, on one side or the other.
    before: &'a str,
    after: &'a str,
    pub indent: Option<&'a str>,
    /// How many rules are written before it.
    pub number: usize,
}

impl<'a> Editor<'a> {
    /// Shifts the plan's other rules if it must. Returns the priority for the rule and, unless there
    /// are no others, its slot.
    pub fn make_room(
        &mut self,
        place: Place,
        moved: Option<usize>,
    ) -> Result<(i32, Option<Slot<'a>>), Refusal> {
        let rules = &self.document.rules;
        let plan = self.document.plans.get(place.plan as usize).ok_or_else(Refusal::outdated)?;
        let mut others = self.document.ranked(plan);
        others.retain(|&other| Some(other) != moved);
        let rank = match place.above {
            Some(next) => {
                others.iter().position(|&other| other == next as usize).ok_or_else(Refusal::outdated)?
            }
            None => others.len(),
        };
        let old: Vec<_> = others.iter().map(|&other| priority(rules[other])).collect();
        let room = priorities::make_room(&old, rank, moved.map(|moved| priority(rules[moved]))).ok_or_else(
            || Refusal::new("no priority is left for this place", "give the rules smaller ones"),
        )?;
        for &(rank, priority) in &room.shifts {
            self.draft.put(rules[others[rank]], "prio", &[priority.to_string()]);
        }
        if !room.shifts.is_empty() {
            self.notes
                .push(format!("That changed the priority of {}.", counted(room.shifts.len(), "other rule")));
        }

        let slot = others.get(rank).or(others.last()).map(|&neighbour| {
            let block = |rule: usize| comments::block(self.draft.text, plan.element, rules[rule]);
            // The first rule may sit closer to the plan's tag than rules do to each other.
            let space = self.draft.space_before(block(plan.rules.end - 1).start);
            let (indent, beside) = (space.rsplit_once('\n').map(|it| it.1), block(neighbour));
            match rank < others.len() {
                true => Slot { at: beside.start, before: "", after: space, indent, number: neighbour },
                false => Slot { at: beside.end, before: space, after: "", indent, number: neighbour + 1 },
            }
        });
        Ok((room.priority, slot))
    }

    pub fn settle(&mut self, slot: &Slot, rule: &str) {
        self.draft.insert(slot.at, [slot.before, rule, slot.after].concat());
    }
}
