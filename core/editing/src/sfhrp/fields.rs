//! Edits that change a part where it stands.

use std::ops::RangeInclusive;

use planarium_sfhrp::syntax::Element;

use super::document::id;
use super::edit::Editor;
use super::elements::xml;
use super::formula::escaped;
use super::{Field, Flag, Part, Refusal, infix};

/// What a rule gets on becoming sticky, in ticks.
const TIMEOUT: i32 = 20;
/// The reader's limit.
const HEAVIEST: i32 = 10_000;

impl Editor<'_> {
    pub fn set(&mut self, part: Part, field: Field, typed: &str) -> Result<(), Refusal> {
        let element = self.document.part(part)?;
        let number = |range| number(typed, range).map_err(|refusal| refusal.of(field, typed));
        match (part, field) {
            (_, Field::Id) => self.rename(element, typed)?,
            (Part::Rule(_) | Part::SfhrPlan(_) | Part::Emergency(_), Field::Condition) => {
                self.draft.put(element, "cond", &infix::condition(typed, self.world)?.xml());
            }
            (Part::Rule(_), Field::Does) => self.set_exec(element, typed)?,
            (Part::SfhrPlan(_), Field::Priority) => {
                self.draft.set_attribute(element, "prio", &number(i32::MIN..=i32::MAX)?);
            }
            (Part::Rule(_), Field::Priority) => {
                self.draft.put(element, "prio", &[number(i32::MIN..=i32::MAX)?])
            }
            (Part::Rule(_), Field::Weight) if typed.trim().is_empty() => self.remove_all(element, "weight"),
            (Part::Rule(_), Field::Weight) => self.draft.put(element, "weight", &[number(0..=HEAVIEST)?]),
            (Part::Rule(_), Field::Timeout) => self.draft.put(element, "sttout", &[number(0..=i32::MAX)?]),
            _ => return Err(Refusal::outdated()),
        }
        Ok(())
    }

    fn set_exec(&mut self, rule: &Element, typed: &str) -> Result<(), Refusal> {
        let new = infix::exec(typed, self.world, &self.document.plan_ids())?;
        match rule.child("exec") {
            Some(exec) => {
                self.draft.set_attribute(exec, "type", new.kind());
                self.draft.fill(exec, &new.xml(exec.children.is_empty()));
            }
            None => self.draft.add_child(rule, "exec", &new.element()),
        }
        Ok(())
    }

    /// A plan's callers follow it.
    fn rename(&mut self, element: &Element, typed: &str) -> Result<(), Refusal> {
        let (old, new) = (id(element), typed.trim());
        if old == Some(new) {
            return Ok(());
        }
        self.check_id(element.name, typed)?;
        self.draft.set_attribute(element, "id", new);
        if let Some(old) = old.filter(|_| element.name == "plan") {
            self.document.calls_to(old).for_each(|exec| self.draft.fill(exec, &[escaped(new)]));
            self.document.entries_to(old).for_each(|tree| self.draft.set_attribute(tree, "entry", new));
        }
        Ok(())
    }

    pub fn check_id(&self, element: &str, typed: &str) -> Result<(), Refusal> {
        let new = typed.trim();
        let refusal = if new.is_empty() {
            Refusal::new("an id cannot be empty", "type a short name, such as `fetch-ball`")
        } else if new.contains(|it: char| it.is_control() || it == '"') {
            Refusal::new("an id cannot hold quotes or line breaks", "use letters, digits and hyphens")
        } else if self.document.ids(element).contains(&new) {
            let hint = format!("`{}` is free", self.free_id(element, new));
            Refusal::new(format!("another {element} already has the id `{new}`"), hint)
        } else {
            return Ok(());
        };
        Err(refusal.of(Field::Id, typed))
    }

    /// The stem, or else the stem with a number above any that it has so far.
    pub fn free_id(&self, element: &str, stem: &str) -> String {
        let taken = self.document.ids(element);
        let numbers =
            taken.iter().filter_map(|id| id.strip_prefix(stem)?.strip_prefix('-')?.parse::<u32>().ok());
        let next = u64::from(numbers.max().unwrap_or(1)) + 1;
        if taken.contains(&stem) { format!("{stem}-{next}") } else { stem.into() }
    }

    pub fn flag(&mut self, rule: u32, flag: Flag, on: bool) -> Result<(), Refusal> {
        let (rule, name) = (self.document.part(Part::Rule(rule))?, flag.element());
        if flag.is_on(rule) == on {
            return Ok(());
        }
        match rule.child("flags") {
            None => self.draft.put(rule, "flags", &[xml(name, &[])]),
            Some(flags) if on => self.draft.add_child(flags, name, &xml(name, &[])),
            Some(flags) if flags.children.iter().all(|it| it.name == name) => _ = self.draft.remove(flags),
            Some(flags) => self.remove_all(flags, name),
        }
        let has_timeout = rule.child_text("sttout").is_some_and(|timeout| timeout.value != "0");
        match (flag, on) {
            (Flag::Sticky, true) if !has_timeout => self.draft.put(rule, "sttout", &[TIMEOUT.to_string()]),
            (Flag::Sticky, false) => self.remove_all(rule, "sttout"),
            _ => {}
        }
        Ok(())
    }

    fn remove_all(&mut self, parent: &Element, name: &str) {
        parent.all(name).for_each(|child| _ = self.draft.remove(child));
    }
}

fn number(typed: &str, range: RangeInclusive<i32>) -> Result<String, Refusal> {
    match typed.trim().parse::<i128>().map(i32::try_from) {
        Ok(Ok(number)) if range.contains(&number) => Ok(number.to_string()),
        Ok(_) => {
            let hint = format!("use a number from {} to {}", range.start(), range.end());
            Err(Refusal::new(format!("{} is out of range", typed.trim()), hint))
        }
        Err(_) => Err(Refusal::new("this is not a whole number", "type digits without a point, such as 3")),
    }
}
