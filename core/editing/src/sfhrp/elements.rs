//! Changes to single elements. None of them loses a comment.

use std::ops::Range;

use planarium_sfhrp::syntax::{self, Element};

use super::comments;
use super::draft::Draft;
use super::formula::{Call, escaped};

/// New XML, for [`Draft::lay_out`]. The tag may have attributes.
pub(super) fn xml(tag: &str, content: &[String]) -> String {
    let name = tag.split(' ').next().unwrap_or(tag);
    match content {
        [] => format!("<{tag}/>"),
        [only] if !only.starts_with('<') || name == "flags" => format!("<{tag}>{only}</{name}>"),
        _ => format!("<{tag}>\n\t{}\n</{name}>", content.join("\n").replace('\n', "\n\t")),
    }
}

/// A child of a `cond` or an `exec`, as it would be written anew.
fn rewritten(child: &Element) -> String {
    match child.name {
        "elem" | "action" => Call::read(child).xml(child.name),
        name => format!("<{name}/>"),
    }
}

impl Draft<'_> {
    pub fn set_attribute(&mut self, element: &Element, name: &str, value: &str) {
        let value = escaped(value);
        match element.attribute(name) {
            Some(old) => self.replace(old.span.range(), value),
            None => self.insert(self.end_of_attributes(element), format!(r#" {name}="{value}""#)),
        }
    }

    fn end_of_attributes(&self, element: &Element) -> usize {
        self.text[..element.span.end as usize].trim_end_matches(['>', '/']).trim_end().len()
    }

    /// Gives a child new content, or adds the child.
    pub fn put(&mut self, parent: &Element, name: &str, content: &[String]) {
        match parent.child(name) {
            Some(child) => self.fill(child, content),
            None => self.add_child(parent, name, &xml(name, content)),
        }
    }

    /// In the order of the grammar.
    pub fn add_child(&mut self, parent: &Element, name: &str, xml: &str) {
        let order = syntax::shape(parent.name).map_or(&[][..], |shape| shape.children);
        let rank = |name| order.iter().position(|&(known, _)| known == name);
        let earlier = parent.children.iter().rfind(|child| rank(child.name) <= rank(name));
        let Some(sibling) = earlier.or(parent.children.first()) else {
            return self.fill(parent, &[xml.into()]);
        };
        let block = comments::block(self.text, parent, sibling);
        let indent = self.indent(block.start);
        let space = if indent.is_some() { "\n" } else { "" };
        match earlier {
            Some(_) => self.insert(block.end, self.lay_out(&[space, xml].concat(), indent)),
            None => self.insert(block.start, self.lay_out(&[xml, space].concat(), indent)),
        }
    }

    /// Returns whether it held comments, which stay behind.
    pub fn remove(&mut self, element: &Element) -> bool {
        let kept = comments::within(self.text, element.extent.range());
        self.leave(element.extent.range(), &kept);
        !kept.is_empty()
    }

    /// Removes all of a range but these comments.
    pub fn leave(&mut self, range: Range<usize>, comments: &[Range<usize>]) {
        let kept: Vec<_> = comments.iter().map(|comment| &self.text[comment.clone()]).collect();
        match kept.is_empty() {
            true => self.cut(range),
            false => self.replace(range.clone(), kept.join(&self.lay_out("\n", self.indent(range.start)))),
        }
    }

    /// Replaces what an element holds with one text, or with children.
    pub fn fill(&mut self, element: &Element, content: &[String]) {
        if self.retouch(element, content) {
            return;
        }
        let (inside, indent) =
            (comments::inside(self.text, element), self.indent(element.span.start as usize));
        let was_spread = inside.clone().is_some_and(|inside| self.text[inside].contains('\n'));
        let lines = self.with_comments(element, content, indent);
        let is_spread = lines.len() > 1
            || content.iter().any(|it| it.contains('\n') || was_spread && it.starts_with('<'));
        let indent = indent.filter(|_| is_spread);
        let [line, last] = ["\n\t", "\n"].map(|space| self.lay_out(space, indent));
        let filling = format!("{line}{}{last}", lines.join(&line));
        let tag_end = self.end_of_attributes(element)..element.extent.end as usize;
        match inside {
            _ if lines.is_empty() => self.replace(tag_end, "/>"),
            Some(inside) => self.replace(inside, filling),
            None => self.replace(tag_end, format!(">{filling}</{}>", element.name)),
        }
    }

    /// If no more than names differ, changes just those, and the layout stays as its author had it.
    fn retouch(&mut self, element: &Element, content: &[String]) -> bool {
        let mut renamed = Vec::new();
        match (&element.text, content) {
            (Some(old), [new]) if element.children.is_empty() && !new.starts_with('<') => {
                renamed.push((old, &new[..]))
            }
            (None, _) if element.children.len() == content.len() => {
                for (child, new) in element.children.iter().zip(content) {
                    let old = rewritten(child);
                    let tags =
                        |xml: &str| xml.split(['<', '>']).skip(1).step_by(2).collect::<Vec<_>>().join(" ");
                    let texts = child.child("type").into_iter().chain(child.all("param"));
                    let texts: Option<Vec<_>> = texts.map(|it| it.text.as_ref()).collect();
                    let is_whole = |texts: &Vec<_>| !texts.is_empty() || old == *new;
                    let Some(texts) = texts.filter(|texts| is_whole(texts) && tags(&old) == tags(new)) else {
                        return false;
                    };
                    renamed.extend(
                        texts.into_iter().zip(new.split(['<', '>']).step_by(2).filter(|it| !it.is_empty())),
                    );
                }
            }
            _ => return false,
        }
        let is_plain = renamed.iter().all(|(old, _)| !self.text[old.span.range()].contains('<'));
        if is_plain {
            renamed.into_iter().for_each(|(old, new)| self.replace(old.span.range(), new));
        }
        is_plain
    }

    /// The new content, laid out, with each old comment beside the child that it was about. If that
    /// child is gone, the comment comes first.
    fn with_comments(&self, element: &Element, content: &[String], indent: Option<&str>) -> Vec<String> {
        let mut lines: Vec<_> =
            content.iter().map(|it| self.lay_out(&it.replace('\n', "\n\t"), indent)).collect();
        let mut above = vec![Vec::new(); content.len() + 1];
        for comment in comments::within(self.text, element.extent.range()) {
            let next = element.children.partition_point(|child| (child.span.start as usize) < comment.start);
            let owns = |child: &&Element| comments::block(self.text, element, child).contains(&comment.start);
            let owner = element.children.iter().skip(next.saturating_sub(1)).take(2).find(owns);
            let old = owner.map(rewritten);
            let line = content.iter().position(|new| Some(new) == old.as_ref());
            let trails = owner.is_some_and(|owner| comment.start > owner.span.start as usize);
            match line {
                Some(line) if trails => lines[line] += &format!(" {}", &self.text[comment]),
                _ => above[line.unwrap_or(0)].push(self.text[comment].to_owned()),
            }
        }
        above.iter_mut().zip(lines).for_each(|(group, line)| group.push(line));
        above.concat()
    }
}
