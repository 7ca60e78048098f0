//! Carries a renaming into the manifest, whose switches quote the sources and whose settings and stops name things.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::Declined;
use crate::lisp::{Kind, Renaming};
use crate::mentions::{Places, in_formula, words};

type Value<'a> = Spanned<DeValue<'a>>;

/// The settings that name a scene's predicates, each with its default.
const SCENE_PREDICATES: [(&str, &str); 3] = [("friend", "agent"), ("enemy", "eagent"), ("at", "at")];

/// One that cannot be read names nothing.
pub(crate) struct Manifest<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> Manifest<'a> {
    pub fn read(text: &'a str) -> Self {
        Self { text, table: DeTable::parse(text).map(Spanned::into_inner).unwrap_or_default() }
    }

    /// A key's value in each table of a list.
    fn each(&self, list: &str, key: &'static str) -> impl Iterator<Item = &Value<'a>> {
        items(self.table.get(list)).filter_map(move |table| field(table, key))
    }

    fn setting(&self, key: &str) -> Option<&Value<'a>> {
        field(self.table.get("settings")?, key)
    }

    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.each("minds", "sources").flat_map(|list| items(Some(list))).filter_map(string)
    }

    pub fn plays_plan(&self, file: &str) -> bool {
        self.each("minds", "plan").chain(self.each("stops", "saved-plan")).any(|it| string(it) == Some(file))
    }

    /// A predicate that a scene finds by its default name cannot follow.
    pub fn spare_scene_predicates(&self, renaming: &Renaming) -> Result<(), Declined> {
        let is_it = |(key, name): &(&str, &str)| renaming.old == *name && self.setting(key).is_none();
        match SCENE_PREDICATES.into_iter().find(is_it).filter(|_| renaming.kind == Kind::Predicate) {
            Some((key, name)) => Err(Declined::new(
                format!("the scene knows `{name}` by that name"),
                format!("first write `{key} = \"{name}\"` under the manifest's `[settings]`"),
            )),
            None => Ok(()),
        }
    }

    /// `is_played` if the renaming changes a file that the run reads.
    pub fn mentions(&self, renaming: &Renaming, is_played: bool) -> Places {
        let (mut quoting, mut places) = (Vec::new(), Places::new());
        for (file, sides) in self.switches() {
            if sides.iter().any(|side| string(side).is_some_and(|quoted| renaming.bears_on(file, quoted))) {
                quoting.extend(sides.into_iter().map(Spanned::span));
            }
        }
        if is_played {
            // Such as `cave = [0, 0]` among the positions, or an action's binding with its sentences.
            let groups = self.table.get("settings").into_iter().flat_map(entries);
            for (key, value) in groups.flat_map(|(_, group)| entries(group)) {
                quoting.extend(renaming.is_on_stage().then(|| key.span()));
                if renaming.is_known_to(key.get_ref()) {
                    quoting.extend(entries(value).map(|(_, sentences)| sentences.span()));
                }
            }
            let settings: &[&str] = match renaming.kind {
                Kind::Predicate => &["changing", "friend", "enemy", "at"],
                Kind::Action => &["ends-with-action"],
                _ => &[],
            };
            quoting.extend(settings.iter().filter_map(|key| self.setting(key)).map(Spanned::span));
            // In a scene, an agent is an object.
            quoting.extend(
                self.each("stops", "agent").filter(|_| renaming.kind == Kind::Object).map(Spanned::span),
            );
            places.extend(
                self.each("minds", "never").flat_map(|it| in_formula(self.text, it.span(), renaming)),
            );
        }
        let quoted = quoting.into_iter().flat_map(|range| words(self.text, range));
        places.extend(quoted.filter(|word| renaming.is_old(&self.text[word.clone()])));
        places
    }

    /// Those of an id in a file of SF-HRP. `element` is what has the id.
    pub fn mentions_of_id(&self, file: &str, element: &str, id: &str) -> Places {
        let key = match element {
            "sfhrplan" => Some("plan"),
            "rule" => Some("rule"),
            _ => None,
        };
        let picked = key.into_iter().flat_map(|key| self.each("stops", key));
        let picked = picked.filter(|value| string(value) == Some(id) && self.sources().any(|it| it == file));
        let mut places: Places = picked.flat_map(|value| self.find(id, value.span())).collect();
        let sides = self.switches().filter(|(own, _)| *own == file).flat_map(|(_, sides)| sides);
        let is_id = |word: &Range<usize>| {
            let before = self.text[..word.start].replace(['"', '\'', '\\'], "");
            before.ends_with(&format!("<{element} id="))
                || (element == "plan" && ["entry=", "type=plan>"].iter().any(|it| before.ends_with(it)))
        };
        places.extend(sides.flat_map(|side| self.find(id, side.span())).filter(is_id));
        places
    }

    fn find(&self, word: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        words(self.text, within).filter(move |place| self.text[place.clone()] == *word)
    }

    /// Each one's file, and the passages that it swaps.
    fn switches(&self) -> impl Iterator<Item = (&str, Vec<&Value<'a>>)> {
        items(self.table.get("switches")).map(|switch| {
            let sides = ["on", "off"].into_iter().filter_map(|key| field(switch, key)).collect();
            (field(switch, "file").and_then(string).unwrap_or_default(), sides)
        })
    }
}

fn items<'a, 'b>(list: Option<&'a Value<'b>>) -> impl Iterator<Item = &'a Value<'b>> {
    list.and_then(|list| list.get_ref().as_array()).into_iter().flat_map(|list| list.iter())
}

fn entries<'a, 'b>(table: &'a Value<'b>) -> impl Iterator<Item = (&'a Spanned<DeString<'b>>, &'a Value<'b>)> {
    table.get_ref().as_table().into_iter().flatten()
}

fn field<'a, 'b>(table: &'a Value<'b>, key: &str) -> Option<&'a Value<'b>> {
    table.get_ref().as_table()?.get(key)
}

fn string<'a>(value: &'a Value) -> Option<&'a str> {
    value.get_ref().as_str()
}
