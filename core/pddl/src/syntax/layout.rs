//! Writes a definition out as PDDL: a list goes on one line if it fits, and else an item a line.

use super::{Definition, Node, NodeKind};

const WIDTH: usize = 100;

impl Definition {
    /// Comments are not kept.
    pub fn to_pddl(&self) -> String {
        let mut text = format!("(define ({} {})", self.kind, self.name);
        for section in &self.sections {
            new_line(2, &mut text);
            write(section, 2, &mut text);
        }
        text + ")\n"
    }
}

fn new_line(indent: usize, text: &mut String) {
    text.push('\n');
    text.push_str(&" ".repeat(indent));
}

fn flat(node: &Node) -> String {
    match &node.kind {
        NodeKind::Word(word) => word.spelling().into(),
        NodeKind::List(items) => format!("({})", items.iter().map(flat).collect::<Vec<_>>().join(" ")),
    }
}

fn write(node: &Node, indent: usize, text: &mut String) {
    let fits = |text: &str, more: &str| text.len() - text.rfind('\n').unwrap_or(0) + more.len() < WIDTH;
    let (line, is_action) = (flat(node), node.arguments_of(":action").is_some());
    let Some(items) = node.list().filter(|_| is_action || !fits(text, &line)) else {
        return text.push_str(&line);
    };
    text.push('(');
    for (at, item) in items.iter().enumerate() {
        let stays = match item.word() {
            Some(word) => !word.starts_with(':') && fits(text, word),
            None => is_action,
        };
        match at {
            0 => {}
            _ if stays => text.push(' '),
            _ => new_line(indent + 2, text),
        }
        write(item, indent + 2, text);
    }
    text.push(')');
}
