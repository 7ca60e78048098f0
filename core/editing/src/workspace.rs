//! A scenario's texts, and the services that an editor asks of them, whatever their language.

mod renaming;

use std::cell::OnceCell;

use planarium_base::Descriptor;

use crate::lisp::{self, Project, Tree};
use crate::offsets::byte_at;
use crate::{Completion, Declined, Hover, Revision, Target, sfhrp};

/// The first file is the manifest. A file is read when it is first needed, and again only after a change.
#[derive(Default)]
pub struct Workspace {
    files: Vec<File>,
    pub world: Option<Descriptor>,
}

struct File {
    name: String,
    text: String,
    tree: OnceCell<Tree>,
}

impl File {
    fn is_xml(&self) -> bool {
        self.text.trim_start().starts_with('<')
    }

    /// Operator, facts and scene files, and scripts. They have parentheses, but none of the grammars here.
    fn is_foreign(&self) -> bool {
        let words =
            || lisp::tokens(&self.text, None).map(|at| &self.text[at]).filter(|it| !it.starts_with(';'));
        let has = |wanted: &[&str]| words().any(|word| wanted.iter().any(|it| word.eq_ignore_ascii_case(it)));
        let is_numbered = words().next().is_some_and(|word| word.starts_with(|it: char| it.is_ascii_digit()));
        !self.is_xml() && !has(&["define", "defdomain", "defproblem"]) && (is_numbered || has(&["preconds"]))
    }

    fn is_problem(&self) -> bool {
        let mut words = lisp::tokens(&self.text, None).map(|at| &self.text[at]);
        words.any(|word| ["problem", "defproblem"].iter().any(|it| word.eq_ignore_ascii_case(it)))
    }

    fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| Tree::read(&self.name, &self.text, None))
    }
}

impl Workspace {
    /// Adds a file, or replaces its text.
    pub fn set(&mut self, name: &str, text: String) {
        let file = File { name: name.into(), text, tree: OnceCell::new() };
        match self.files.iter_mut().find(|known| known.name == name) {
            Some(known) => *known = file,
            None => self.files.push(file),
        }
    }

    /// Only what contains the word typed so far, best first. For a language in parentheses.
    pub fn complete(&self, name: &str, at: u32) -> Option<Completion> {
        let file = self.served(name).ok()??;
        let caret = byte_at(&file.text, at);
        let tree = Tree::read(name, &file.text, Some(caret));
        lisp::complete(&self.project(&tree), tree.word_at(caret)?, caret)
    }

    /// For a language in parentheses.
    pub fn hover(&self, name: &str, at: u32) -> Option<Hover> {
        let (project, word) = self.word(self.served(name).ok()??, at)?;
        lisp::hover(&project, word)
    }

    pub fn definition(&self, name: &str, at: u32) -> Result<Target, Declined> {
        let file = self.served(name)?.ok_or_else(nameless)?;
        if file.is_xml() {
            return sfhrp::definition(name, &file.text, at);
        }
        let (project, word) = self.word(file, at).ok_or_else(nameless)?;
        lisp::definition(&project, word)
    }

    /// The name at this place, if it can be renamed.
    pub fn renamable(&self, name: &str, at: u32) -> Result<Target, Declined> {
        let file = self.served(name)?.ok_or_else(nameless)?;
        if file.is_xml() {
            return sfhrp::renamable(name, &file.text, at);
        }
        let (project, word) = self.word(file, at).ok_or_else(nameless)?;
        lisp::renamable(&project, word).map(|symbol| word.target(symbol.kind))
    }

    pub fn format(&self, name: &str) -> Result<Revision, Declined> {
        let manifest = || Declined::new("a manifest is not formatted", "only sources are");
        let file = self.served(name)?.ok_or_else(manifest)?;
        let formatted = if file.is_xml() { sfhrp::format(&file.text) } else { lisp::format(&file.text) };
        Ok(Revision::respacing(name, &file.text, &formatted?))
    }

    /// None for the manifest.
    fn served(&self, name: &str) -> Result<Option<&File>, Declined> {
        let file = self.files.iter().skip(1).find(|file| file.name == name);
        if file.is_some_and(File::is_foreign) {
            let hint = "it works in PDDL, HDDL, JSHOP2 and SF-HRP";
            return Err(Declined::new("this kind of file has no such command", hint));
        }
        Ok(file)
    }

    fn word<'a>(&'a self, file: &'a File, at: u32) -> Option<(Project<'a>, lisp::Node<'a>)> {
        Some((self.project(file.tree()), file.tree().word_at(byte_at(&file.text, at))?))
    }

    /// `own` takes the place of its file's tree.
    fn project<'a>(&'a self, own: &'a Tree) -> Project<'a> {
        let sources = self.files[1..].iter().filter(|file| file.name == own.name || !file.is_xml());
        let trees = sources.map(|file| if file.name == own.name { own } else { file.tree() });
        Project::new(trees.filter(|tree| tree.dialect == own.dialect), self.world.as_ref())
    }
}

pub(crate) fn nameless() -> Declined {
    Declined::new("there is no name of yours here", "put the caret on a name that these files declare")
}
