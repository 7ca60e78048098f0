//! Finds comments, which the reader skips, and says which of them belong to an element.

use std::ops::Range;

use planarium_sfhrp::syntax::Element;

/// The range must start and end outside any markup. Processing instructions count, since they must
/// be kept too.
pub(super) fn within(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), range.start);
    while let Some(start) = text[at..range.end].find('<').map(|skipped| at + skipped) {
        let rest = &text[start..range.end];
        let pairs = [("<!--", "-->"), ("<?", "?>"), ("<![CDATA[", "]]>")];
        let length = pairs
            .iter()
            .find_map(|(open, close)| Some(open.len() + rest.strip_prefix(open)?.find(close)? + close.len()));
        at = start + length.unwrap_or(1);
        if length.is_some() && !rest.starts_with("<![") {
            found.push(start..at);
        }
    }
    found
}

/// What lies between an element's tags. None if it is one tag.
pub(super) fn inside(text: &str, element: &Element) -> Option<Range<usize>> {
    let start = element.span.end as usize;
    Some(start..start + text[start..element.extent.end as usize].rfind('<')?)
}

/// A child with the comments just above it, and those that end its last line.
pub(super) fn block(text: &str, parent: &Element, child: &Element) -> Range<usize> {
    let at = parent.children.partition_point(|it| it.span.start < child.span.start);
    let previous = parent.children[..at].last().map_or(parent.span, |it| it.extent).end as usize;
    let next = parent.children.get(at + 1).map_or(parent.extent.end, |it| it.span.start) as usize;
    let mut block = child.extent.range();
    let floor = trailing_end(text, previous..block.start);
    for comment in within(text, floor..block.start).into_iter().rev() {
        let gap = &text[comment.end..block.start];
        if !gap.trim().is_empty() || gap.matches('\n').count() > 1 {
            break;
        }
        block.start = comment.start;
    }
    block.start..trailing_end(text, block.end..next)
}

/// The end of the comments that start a gap, if they finish that line. Otherwise the gap's start.
fn trailing_end(text: &str, gap: Range<usize>) -> usize {
    let mut end = gap.start;
    for comment in within(text, gap.clone()) {
        if !text[end..comment.start].trim_matches([' ', '\t']).is_empty() {
            break;
        }
        end = comment.end;
    }
    if text[end..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']) { end } else { gap.start }
}
