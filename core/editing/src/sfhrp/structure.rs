//! Edits that add, remove and move whole rules.

use std::ops::Range;

use planarium_sfhrp::syntax::Element;

use super::document::{Plan, id, priority};
use super::edit::Editor;
use super::elements::xml;
use super::formula::{Condition, Exec, escaped};
use super::{Flag, Part, Place, Refusal, comments, infix};

impl Editor<'_> {
    pub fn add(&mut self, id: &str, condition: &str, does: &str, place: Place) -> Result<(), Refusal> {
        let id = if id.trim().is_empty() { &self.free_id("rule", "new-rule") } else { id };
        self.check_id("rule", id)?;
        let condition = infix::condition(condition, self.world)?;
        let exec = infix::exec(does, self.world, &self.document.plan_ids())?;
        let (priority, slot) = self.make_room(place, None)?;
        let parts = [xml("prio", &[priority.to_string()]), xml("cond", &condition.xml()), exec.element()];
        let rule = xml(&tag("rule", id.trim()), &parts);
        match &slot {
            Some(slot) => self.settle(slot, &self.draft.lay_out(&rule, slot.indent)),
            None => self.draft.fill(self.document.plans[place.plan as usize].element, &[rule]),
        }
        self.rule =
            Some(slot.map_or(self.document.plans[place.plan as usize].rules.start, |slot| slot.number));
        Ok(())
    }

    pub fn remove(&mut self, number: u32) -> Result<(), Refusal> {
        let rule = self.document.part(Part::Rule(number))?;
        let plan = self.document.plan_of(number as usize);
        let block = comments::block(self.draft.text, plan.element, rule);
        let is_last = self.check_leaving(plan)?;
        let held_comments = self.draft.remove(if is_last { plan.element } else { rule });
        if held_comments || block != rule.extent.range() {
            self.notes.push("Its comments are still in the text.".into());
        }
        Ok(())
    }

    pub fn relocate(&mut self, number: u32, place: Place) -> Result<(), Refusal> {
        let (rule, at) = (self.document.part(Part::Rule(number))?, number as usize);
        let plan = self.document.plan_of(at);
        let stays = std::ptr::eq(plan.element, self.document.part(Part::Plan(place.plan))?);
        self.rule = Some(at);
        if stays && (place.above == Some(number) || plan.rules.len() == 1) {
            return Ok(());
        }
        let is_last = !stays && self.check_leaving(plan)?;
        let (new, slot) = self.make_room(place, Some(at))?;
        let slot =
            slot.ok_or_else(|| Refusal::new("that plan has no rules yet", "add a new rule to it first"))?;
        let is_in_place = stays && (at..=at + 1).contains(&slot.number);
        let mut aside = self.draft.aside();
        if new != priority(rule) {
            if is_in_place { &mut self.draft } else { &mut aside }.put(rule, "prio", &[new.to_string()]);
        }
        if is_in_place {
            return Ok(());
        }
        let block = comments::block(self.draft.text, plan.element, rule);
        let moved = aside.result(block.clone())?;
        self.settle(&slot, &reindent(&moved, self.draft.indent(block.start), slot.indent));
        match is_last {
            true => self.dissolve(plan.element, &block),
            false => self.draft.cut(block),
        }
        self.rule = Some(slot.number - usize::from(at < slot.number));
        Ok(())
    }

    /// The caller is a candidate whenever the rule would have been.
    pub fn wrap(&mut self, number: u32) -> Result<(), Refusal> {
        let rule = self.document.part(Part::Rule(number))?;
        let plan = self.document.plan_of(number as usize);
        let stem = id(rule).unwrap_or("sub");
        let name = self.free_id("plan", &format!("{stem}-plan"));
        let copy = |name| rule.child_text(name).map(|text| xml(name, &[escaped(&text.value)]));
        let condition = rule.child("cond").and_then(Condition::read).filter(|it| it.infix().is_some());
        let flags = [Flag::Sticky, Flag::ReleaserSafe].into_iter().filter(|flag| flag.is_on(rule));
        let flags: String = flags.map(|flag| xml(flag.element(), &[])).collect();
        let parts = [
            Some(xml("prio", &[priority(rule).to_string()])),
            copy("weight"),
            Some(xml("cond", &condition.unwrap_or_default().xml())),
            (!flags.is_empty()).then(|| xml("flags", &[flags])),
            Some(Exec::Plan(name.clone()).element()),
            copy("sttout"),
        ];
        let caller_id = self.free_id("rule", &format!("{stem}-group"));
        let caller = xml(&tag("rule", &caller_id), &parts.into_iter().flatten().collect::<Vec<_>>());

        let text = self.draft.text;
        let block = comments::block(text, plan.element, rule);
        self.draft.replace(block.clone(), self.draft.lay_out(&caller, self.draft.indent(block.start)));
        let tree = self.document.sfhr_plans[plan.home].child("hrplan").ok_or_else(Refusal::outdated)?;
        let old = comments::block(text, tree, plan.element);
        let (space, indent) = (self.draft.space_before(old.start), self.draft.indent(old.start));
        let open = self.draft.lay_out(&format!("<{}>\n\t", tag("plan", &name)), indent);
        let moved = reindent(
            &text[block.clone()],
            self.draft.indent(block.start),
            open.rsplit_once('\n').map(|it| it.1),
        );
        self.draft.insert(old.end, [space, &open, &moved, &self.draft.lay_out("\n</plan>", indent)].concat());
        self.notes.push(format!("The new rule `{caller_id}` calls it, on the same condition."));
        if matches!(rule.child("exec").and_then(Exec::read), Some(Exec::Success | Exec::Fail)) {
            self.notes.push("It now ends only the new plan.".into());
        }
        self.rule = Some(plan.rules.end);
        Ok(())
    }

    /// Returns whether the plan must go with the rule that leaves it.
    fn check_leaving(&mut self, plan: &Plan) -> Result<bool, Refusal> {
        if plan.rules.len() > 1 {
            return Ok(false);
        }
        let name = id(plan.element).unwrap_or_default();
        let is_alone = self.document.plans.iter().filter(|other| other.home == plan.home).count() == 1;
        let hint = if is_alone || self.document.entries_to(name).next().is_some() {
            "add another rule to it first"
        } else if self.document.calls_to(name).next().is_some() {
            "add another rule to it first, or remove the rule that calls it"
        } else {
            self.notes.push(format!("The empty plan `{name}` is gone too."));
            return Ok(true);
        };
        Err(Refusal::new(format!("the plan `{name}` would have no rules left"), hint))
    }

    /// Removes a plan whose one rule has moved away with its own comments.
    fn dissolve(&mut self, plan: &Element, moved: &Range<usize>) {
        let mut kept = comments::within(self.draft.text, plan.extent.range());
        kept.retain(|comment| !moved.contains(&comment.start));
        self.draft.leave(plan.extent.range(), &kept);
    }
}

fn tag(name: &str, id: &str) -> String {
    format!(r#"{name} id="{}""#, escaped(id))
}

fn reindent(text: &str, old: Option<&str>, new: Option<&str>) -> String {
    let Some((old, new)) = old.zip(new) else { return text.into() };
    let shift = |line: &str| match line.strip_prefix(old) {
        Some(rest) if !rest.trim().is_empty() => [new, rest].concat(),
        _ => line.into(),
    };
    let mut lines = text.split('\n');
    lines.next().map(Into::into).into_iter().chain(lines.map(shift)).collect::<Vec<String>>().join("\n")
}
