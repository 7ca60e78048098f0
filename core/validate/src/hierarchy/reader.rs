//! Reads `==>`, then `ID action args`, `root IDS` and `ID task args -> method IDS` lines.

use super::{Decomposition, Node};
use planarium_base::{Diagnostics, SourceId, Span, nearest};
use planarium_pddl::model::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    span: Span,
}

/// Declared names of one kind, by their lower-case spelling.
struct Names<'a> {
    kind: &'static str,
    indexes: BTreeMap<String, (usize, &'a str)>,
}

impl<'a> Names<'a> {
    fn new(kind: &'static str, names: impl Iterator<Item = &'a Name>) -> Self {
        let entry =
            |(index, name): (usize, &'a Name)| (name.text.to_lowercase(), (index, name.text.as_str()));
        Self { kind, indexes: names.enumerate().map(entry).collect() }
    }

    fn find(&self, word: Word, diagnostics: &mut Diagnostics) -> Option<usize> {
        let found = self.indexes.get(&word.text.to_lowercase()).map(|&(index, _)| index);
        if found.is_none() && diagnostics.error_count() < Diagnostics::MOST_KEPT {
            let hint = match nearest(word.text, self.indexes.values().map(|&(_, name)| name)) {
                Some(name) => format!("did you mean `{name}`?"),
                None => "is this plan for another domain or problem?".into(),
            };
            diagnostics.error(word.span, format!("there is no {} `{}`", self.kind, word.text), hint);
        }
        found
    }
}

struct Reader<'a> {
    domain: &'a Domain,
    actions: Names<'a>,
    tasks: Names<'a>,
    methods: Names<'a>,
    objects: Names<'a>,
    /// The node that each id stands for.
    ids: BTreeMap<&'a str, usize>,
    diagnostics: &'a mut Diagnostics,
}

pub fn read(
    text: &str,
    source: SourceId,
    domain: &Domain,
    problem: &Problem,
    diagnostics: &mut Diagnostics,
) -> Option<Decomposition> {
    let errors = diagnostics.error_count();
    let lines = lines(text, source);
    let body = lines.iter().skip_while(|line| line[0].text != "==>").skip(1);
    let (root_lines, mut node_lines): (Vec<_>, Vec<_>) = body
        .take_while(|line| line[0].text != "<==")
        .partition(|line| line[0].text.eq_ignore_ascii_case("root"));
    let [root_line] = root_lines[..] else {
        let (span, message, hint) = misshapen(&lines, root_lines.get(1).map(|line| line[0]), source);
        diagnostics.error(span, message, hint);
        return None;
    };
    // pandaPI wraps the initial network in a task of its own making.
    let is_top = |line: &&Vec<Word>| {
        matches!((&root_line[..], &line[..]), ([_, root], [id, task, arrow, _, ..])
            if root.text == id.text && task.text == "__top" && arrow.text == "->")
    };
    let top = node_lines
        .iter()
        .position(is_top)
        .filter(|_| domain.tasks.iter().all(|task| task.name.text != "__top"));
    let root_ids = top.map_or(&root_line[1..], |top| &node_lines.remove(top)[4..]);
    let mut reader = Reader {
        domain,
        actions: Names::new("action", domain.actions.iter().map(|action| &action.name)),
        tasks: Names::new("task", domain.tasks.iter().map(|task| &task.name)),
        methods: Names::new("method", domain.methods.iter().map(|method| &method.name)),
        objects: Names::new("object", problem.objects.iter().map(|object| &object.name)),
        ids: BTreeMap::new(),
        diagnostics,
    };
    for (index, line) in node_lines.iter().enumerate() {
        if reader.ids.insert(line[0].text, index).is_some() {
            let message = format!("the id `{}` is used twice", line[0].text);
            reader.diagnostics.error(line[0].span, message, "start each line with a number of its own");
        }
    }
    let nodes: Vec<_> = node_lines.iter().map(|line| reader.node(line)).collect();
    let roots = reader.children(root_ids);
    let nodes = nodes.into_iter().collect::<Option<_>>()?;
    (diagnostics.error_count() == errors).then_some(Decomposition {
        nodes,
        roots,
        root_span: span_of(root_line),
    })
}

/// Why a plan does not have exactly one `root` line after its `==>`.
fn misshapen(
    lines: &[Vec<Word>],
    second_root: Option<Word>,
    source: SourceId,
) -> (Span, &'static str, &'static str) {
    let find =
        |first: &str| lines.iter().map(|line| line[0]).find(|word| word.text.eq_ignore_ascii_case(first));
    let start = lines.first().map_or(Span::new(source, 0, 0), |line| span_of(line));
    match (second_root, find("==>"), find("root")) {
        (Some(root), ..) => (root.span, "there are two `root` lines", "list all the top tasks on one"),
        (_, None, Some(_)) => {
            (start, "the plan does not start with `==>`", "put that on a line before the first action")
        }
        (_, arrow, _) => (
            arrow.map_or(start, |arrow| arrow.span),
            "this plan has no decomposition, so it does not show that its actions do the tasks",
            "after a line `==>`, write each action as `ID action arguments`, then `root IDS` for the problem's \
             tasks, then `ID task arguments -> method IDS` for each task; `planarium solve` prints such a plan",
        ),
    }
}

impl Reader<'_> {
    fn node(&mut self, line: &[Word]) -> Option<Node> {
        let span = span_of(line);
        let mut halves = line[1..].splitn(2, |word| word.text == "->");
        let (call, refinement) = (halves.next().and_then(<[Word]>::split_first), halves.next());
        let (Some((&name, arguments)), false) = (call, refinement.is_some_and(<[Word]>::is_empty)) else {
            let hint = "write `ID action arguments`, or `ID task arguments -> method IDS`";
            self.diagnostics.error(span, "this line is not complete", hint);
            return None;
        };
        let key = name.text.to_lowercase();
        let mix_up = match refinement {
            None if self.tasks.indexes.contains_key(&key) => {
                Some(("a task", "add `-> method IDS` to say how it is done"))
            }
            Some(_) if self.actions.indexes.contains_key(&key) => {
                Some(("an action", "remove `->` and what follows it"))
            }
            _ => None,
        };
        if let Some((kind, hint)) = mix_up {
            self.diagnostics.error(name.span, format!("`{}` is {kind}", name.text), hint);
            return None;
        }
        let (callee, arity) = if refinement.is_some() {
            let task = self.tasks.find(name, self.diagnostics)?;
            (Callee::Task(TaskId::new(task)), self.domain.tasks[task].parameters.len())
        } else {
            let action = self.actions.find(name, self.diagnostics)?;
            (Callee::Action(ActionId::new(action)), self.domain.actions[action].scope.arity)
        };
        if arguments.len() != arity {
            let plural = if arity == 1 { "" } else { "s" };
            let message = format!("`{}` takes {arity} argument{plural}, not {}", name.text, arguments.len());
            self.diagnostics.error(span, message, "give one object for each parameter");
        }
        let arguments = arguments.iter().filter_map(|&word| self.objects.find(word, self.diagnostics));
        let arguments = arguments.map(ObjectId::new).collect();
        let (method, children) = match refinement.and_then(<[Word]>::split_first) {
            Some((&method, ids)) => (Some(self.methods.find(method, self.diagnostics)?), self.children(ids)),
            None => (None, Vec::new()),
        };
        Some(Node {
            id: line[0].text.into(),
            span,
            callee,
            arguments,
            method: method.map(MethodId::new),
            children,
        })
    }

    fn children(&mut self, ids: &[Word]) -> Vec<usize> {
        let find = |id: &Word| {
            let node = self.ids.get(id.text).copied();
            if node.is_none() {
                let message = format!("no line has the id `{}`", id.text);
                self.diagnostics.error(
                    id.span,
                    message,
                    "subtasks are named by the number that starts their line",
                );
            }
            node
        };
        ids.iter().filter_map(find).collect()
    }
}

/// The words of each line that has any. Brackets round a call and a byte order mark mean nothing.
fn lines(text: &str, source: SourceId) -> Vec<Vec<Word<'_>>> {
    let words = |line| {
        let code = str::split(line, ';').next().unwrap_or_default();
        let pieces =
            code.split(|character: char| character.is_whitespace() || "()\u{feff}".contains(character));
        let located = pieces.filter(|piece| !piece.is_empty()).map(|piece| {
            let start = piece.as_ptr().addr() - text.as_ptr().addr();
            Word { text: piece, span: Span::new(source, start, start + piece.len()) }
        });
        located.collect::<Vec<_>>()
    };
    text.split(['\n', '\r']).map(words).filter(|line| !line.is_empty()).collect()
}

fn span_of(line: &[Word]) -> Span {
    line[0].span.to(line[line.len() - 1].span)
}
