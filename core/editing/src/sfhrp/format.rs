//! Indents the XML. Its author's line breaks stay, and each plan and rule, and each of their parts, starts a
//! line. Only white space beside tags and comments changes.

use planarium_sfhrp::syntax::Element;

use super::{comments, document};
use crate::Declined;

/// Each child of these starts a line.
const BLOCKS: [&str; 6] = ["agent", "sfhrplan", "hrplan", "plan", "rule", "emergency"];
const STEP: &str = "  ";

pub(crate) fn format(text: &str) -> Result<String, Declined> {
    let (root, mut page) = (document::parse(text)?, String::new());
    if root.text.is_some() {
        return Err(Declined::new(
            "there is text outside the tags, so nothing was formatted",
            "remove it first",
        ));
    }
    content(text, &root, 0..text.len(), 0, &mut page);
    Ok(page.trim().to_owned() + "\n")
}

fn element(text: &str, element: &Element, depth: usize, page: &mut String) {
    let Some(inside) = comments::inside(text, element).filter(|_| element.text.is_none()) else {
        return page.push_str(&text[element.extent.range()]);
    };
    page.push_str(&text[element.span.range()]);
    let start = page.len();
    content(text, element, inside.clone(), depth + 1, page);
    if page[start..].contains('\n') {
        page.push('\n');
        page.push_str(&STEP.repeat(depth));
    }
    page.push_str(&text[inside.end..element.extent.end as usize]);
}

fn content(text: &str, parent: &Element, inside: std::ops::Range<usize>, depth: usize, page: &mut String) {
    let mut end = inside.start;
    // Anything else in a gap, such as a DOCTYPE, is kept as it is.
    let space = |gap: &str, least: usize, page: &mut String| match gap.matches('\n').count().clamp(least, 2) {
        _ if !gap.trim().is_empty() => page.push_str(gap),
        0 => page.push_str(if gap.is_empty() { "" } else { " " }),
        breaks => page.push_str(&("\n".repeat(breaks) + &STEP.repeat(depth))),
    };
    for child in parent.children.iter().map(Some).chain([None]) {
        let next = child.map_or(inside.end, |child| child.extent.start as usize);
        for comment in comments::within(text, end..next) {
            space(&text[end..comment.start], 0, page);
            end = comment.end;
            page.push_str(&text[comment]);
        }
        let Some(child) = child else { return page.push_str(text[end..next].trim_end()) };
        space(&text[end..next], usize::from(BLOCKS.contains(&parent.name)), page);
        element(text, child, depth, page);
        end = child.extent.end as usize;
    }
}
