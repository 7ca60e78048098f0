//! Checks elements against the grammar. What does not belong is dropped, and a misspelt name is
//! corrected, so later stages see only known elements. Those may still lack parts.

use planarium_base::{Diagnostics, nearest};

use super::element::Element;
use super::grammar::{self, Count, DOCUMENT, SHAPES, Shape};
use super::hints;

pub(super) fn check(element: &mut Element, diagnostics: &mut Diagnostics) {
    let Some(shape) = grammar::shape(element.name) else { return };
    let errors = diagnostics.error_count();
    check_attributes(element, shape, diagnostics);
    check_children(element, shape, diagnostics);
    if let Some(text) = element.text.take_if(|_| shape.text.is_none()) {
        let message = format!("{} cannot hold text of its own", called(shape));
        let hint = format!("it looks like {}; a comment goes between <!-- and -->", shape.example);
        diagnostics.error(text.span, message, hint);
    }
    element.damaged |= diagnostics.error_count() > errors;
    if !element.damaged {
        check_complete(element, shape, diagnostics);
    }
    for child in &mut element.children {
        check(child, diagnostics);
    }
}

fn called(shape: &Shape) -> String {
    if shape.name == DOCUMENT { "the file".into() } else { format!("<{}>", shape.name) }
}

fn names(parts: &[(&'static str, Count)]) -> impl Iterator<Item = &'static str> {
    parts.iter().map(|&(name, _)| name)
}

fn check_attributes(element: &mut Element, shape: &Shape, diagnostics: &mut Diagnostics) {
    element.attributes.retain_mut(|attribute| {
        let name = attribute.name;
        let (message, hint) = if !names(shape.attributes).any(|known| known == name) {
            let hint = match shape.takes(name) {
                true => {
                    format!("write it as an element inside {}: <{name}>...</{name}>", called(shape)).into()
                }
                false => hints::instead_of(name, names(shape.attributes), "attributes"),
            };
            (format!("{} has no attribute `{name}`", called(shape)), hint)
        } else if attribute.value.value.is_empty() {
            (format!("the attribute `{name}` is empty"), "put a value between the quotes".into())
        } else {
            return true;
        };
        diagnostics.error(element.span, message, hint);
        false
    });
}

fn check_children(element: &mut Element, shape: &Shape, diagnostics: &mut Diagnostics) {
    let mut seen = vec![false; shape.children.len()];
    element.children.retain_mut(|child| {
        if !shape.takes(child.name) {
            report_stranger(child, shape, diagnostics);
        }
        let Some(index) = names(shape.children).position(|name| name == child.name) else { return false };
        let is_extra = std::mem::replace(&mut seen[index], true) && !shape.children[index].1.may_repeat();
        if is_extra {
            let message = format!("{} has more than one <{}>", called(shape), child.name);
            diagnostics.error(child.span, message, "keep only one of them");
        }
        !is_extra
    });
}

/// Corrects the child's name if it is a slip.
fn report_stranger(child: &mut Element, parent: &Shape, diagnostics: &mut Diagnostics) {
    let name = child.name;
    let homes: Vec<_> = SHAPES.iter().filter(|shape| shape.takes(name)).map(called).collect();
    let hint = if parent.takes("action") && grammar::takes("action", name) {
        format!("wrap it in an <action>, as in {}", hints::written_out("action", "NAME", ["ARGUMENT"]))
    } else if names(parent.attributes).any(|attribute| attribute == name) {
        format!(r#"here it is an attribute: <{} {name}="...">"#, parent.name)
    } else if parent.is_empty() && grammar::takes("cond", parent.name) {
        format!("conditions are postfix: write the operands first, and {} after them", parent.example)
    } else if !homes.is_empty() {
        format!("it belongs directly inside {}", hints::series(&homes, "or"))
    } else if parent.children.is_empty() {
        format!("{} looks like {}.", called(parent), parent.example)
    } else {
        child.name = nearest(name, names(parent.children)).unwrap_or(name);
        hints::instead_of(name, names(parent.children), "elements allowed here").text
    };
    let message = match homes.is_empty() {
        true => format!("there is no element <{name}>"),
        false => format!("<{name}> cannot be directly inside {}", called(parent)),
    };
    diagnostics.error(child.span, message, hint);
}

fn check_complete(element: &Element, shape: &Shape, diagnostics: &mut Diagnostics) {
    let mut lacks = |part: &str, example: &str| {
        let message = format!("{} has no {part}", called(shape));
        diagnostics.error(element.span, message, format!("add it, as in {example}"));
    };
    for &(name, count) in shape.attributes {
        if count.is_required() && element.attribute(name).is_none() {
            lacks(&format!("`{name}` attribute"), shape.example);
        }
    }
    for &(name, count) in shape.children {
        if count.is_required() && element.child(name).is_none() {
            lacks(&format!("<{name}>"), grammar::shape(name).unwrap_or(shape).example);
        }
    }
    if shape.text == Some(Count::One) && element.text.is_none() {
        lacks("value", shape.example);
    }
    if shape.name == "list" && element.children.is_empty() {
        lacks("<object> or <class>", shape.example);
    }
}
