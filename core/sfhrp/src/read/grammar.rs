//! The format as a table. `sfhrp.dtd` says the same to other XML tools.

use self::Count::{Any, AtLeastOne, One, Optional};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    One,
    Optional,
    Any,
    AtLeastOne,
}

impl Count {
    pub fn is_required(self) -> bool {
        matches!(self, One | AtLeastOne)
    }

    pub fn may_repeat(self) -> bool {
        matches!(self, Any | AtLeastOne)
    }
}

type Parts = &'static [(&'static str, Count)];

pub struct Shape {
    pub name: &'static str,
    pub attributes: Parts,
    pub children: Parts,
    /// None if it takes no text.
    pub text: Option<Count>,
    pub example: &'static str,
}

impl Shape {
    const fn new(name: &'static str, children: Parts, example: &'static str) -> Self {
        Self { name, attributes: &[], children, text: None, example }
    }

    const fn word(name: &'static str, example: &'static str) -> Self {
        Self { text: Some(One), ..Self::new(name, &[], example) }
    }

    /// Holds `action`s, or else one name.
    const fn sequence(name: &'static str, example: &'static str) -> Self {
        Self { text: Some(Optional), ..Self::new(name, &[("action", Any)], example) }
    }

    const fn with(self, attributes: Parts) -> Self {
        Self { attributes, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.children.is_empty() && self.text.is_none()
    }

    pub fn takes(&self, child: &str) -> bool {
        self.children.iter().any(|&(name, _)| name == child)
    }
}

/// The name of the element that stands for the whole text.
pub const DOCUMENT: &str = "";

const ID: Parts = &[("id", Optional)];
const CALL: Parts = &[("type", One), ("param", Any)];
const SFHR_PLAN: Parts = &[
    ("cond", One),
    ("init", Optional),
    ("hrplan", One),
    ("term", Optional),
    ("cleanup", Optional),
    ("switchout", Optional),
    ("switchin", Optional),
    ("emergency", Any),
];
const RULE: Parts = &[
    ("prio", One),
    ("weight", Optional),
    ("cond", One),
    ("flags", Optional),
    ("exec", One),
    ("sttout", Optional),
];

pub const SHAPES: &[Shape] = &[
    Shape::new(DOCUMENT, &[("agent", One)], "<agent>...</agent>"),
    Shape::new("agent", &[("sfhrplan", AtLeastOne)], "<agent><sfhrplan>...</sfhrplan></agent>"),
    Shape::new(
        "sfhrplan",
        SFHR_PLAN,
        r#"<sfhrplan id="play" prio="1"><cond/><hrplan entry="main">...</hrplan></sfhrplan>"#,
    )
    .with(&[("id", Optional), ("prio", Optional)]),
    Shape::new(
        "cond",
        &[("elem", Any), ("and", Any), ("or", Any), ("not", Any)],
        "<cond><elem><type>COND_TRUE</type></elem></cond>",
    )
    .with(ID),
    Shape::new("elem", CALL, "<elem><type>COND_TRUE</type></elem>"),
    Shape::new("and", &[], "<and/>"),
    Shape::new("or", &[], "<or/>"),
    Shape::new("not", &[], "<not/>"),
    Shape::word("type", "<type>NAME</type>"),
    Shape::word("param", "<param>VALUE</param>"),
    Shape::new("init", &[("list", Any)], r#"<init reacquire="true"><list>...</list></init>"#)
        .with(&[("reacquire", Optional)]),
    Shape::new("list", &[("object", Any), ("class", Any)], "<list><object>NAME</object></list>"),
    Shape::word("object", "<object>NAME</object>"),
    Shape::word("class", "<class>NAME</class>"),
    Shape::new(
        "hrplan",
        &[("plan", AtLeastOne)],
        r#"<hrplan entry="main"><plan id="main">...</plan></hrplan>"#,
    )
    .with(&[("entry", One)]),
    Shape::new("plan", &[("rule", AtLeastOne)], r#"<plan id="main"><rule>...</rule></plan>"#)
        .with(&[("id", One)]),
    Shape::new("rule", RULE, r#"<rule><prio>1</prio><cond/><exec type="success"/></rule>"#).with(ID),
    Shape::word("prio", "<prio>1</prio>"),
    Shape::word("weight", "<weight>1</weight>"),
    Shape::new(
        "flags",
        &[("sticky", Any), ("relsafe", Any), ("intersafe", Any)],
        "<flags><relsafe/></flags>",
    ),
    Shape::new("sticky", &[], "<sticky/>"),
    Shape::new("relsafe", &[], "<relsafe/>"),
    Shape::new("intersafe", &[], "<intersafe/>"),
    Shape::word("sttout", "<sttout>20</sttout>"),
    Shape::sequence("exec", r#"<exec type="action"><action><type>NAME</type></action></exec>"#)
        .with(&[("type", One)]),
    Shape::new("action", CALL, "<action><type>NAME</type></action>"),
    Shape::new(
        "term",
        &[("succ", Optional), ("fail", Optional)],
        "<term><succ>ACTION</succ><fail>ACTION</fail></term>",
    ),
    Shape::sequence("succ", "<succ>ACTION</succ>"),
    Shape::sequence("fail", "<fail>ACTION</fail>"),
    Shape::new("cleanup", &[], r#"<cleanup enabled="true"/>"#).with(&[("enabled", One)]),
    Shape::sequence("switchout", "<switchout><action>...</action></switchout>"),
    Shape::sequence("switchin", "<switchin><action>...</action></switchin>"),
    Shape::new(
        "emergency",
        &[("cond", One), ("action", AtLeastOne)],
        "<emergency><cond>...</cond><action>...</action></emergency>",
    )
    .with(ID),
];

pub fn shape(name: &str) -> Option<&'static Shape> {
    SHAPES.iter().find(|shape| shape.name == name)
}

pub fn takes(parent: &str, child: &str) -> bool {
    shape(parent).is_some_and(|shape| shape.takes(child))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dtd_declares_every_element_and_attribute() {
        let dtd = include_str!("../../sfhrp.dtd");
        let declaration =
            |kind, name| dtd.lines().find(|line| line.starts_with(&format!("<!{kind} {name} ")));
        for shape in SHAPES.iter().filter(|shape| shape.name != DOCUMENT) {
            let content = declaration("ELEMENT", shape.name).expect(shape.name);
            let content = content.replace("%call;", "type param").replace("%sequence;", "action");
            assert!(shape.children.iter().all(|(child, _)| content.contains(child)), "{content}");
            let attributes = declaration("ATTLIST", shape.name).unwrap_or_default();
            assert!(shape.attributes.iter().all(|(name, _)| attributes.contains(name)), "{}", shape.name);
        }
    }
}
