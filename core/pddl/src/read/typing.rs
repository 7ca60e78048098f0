//! Whether terms fit the parameters that they are given to.

use super::report::{Report, count};
use super::table::Table;
use super::types::Types;
use super::variables::Variables;
use crate::model::{Object, Signature, Term, TypeId, Variable};
use crate::syntax::Form;
use planarium_base::{Edit, Hint};

pub struct Typing<'a> {
    pub types: &'a Types,
    pub objects: &'a Table<Object>,
    pub variables: &'a Variables,
}

impl Typing<'_> {
    pub fn check(
        &self,
        signature: &Signature,
        form: Form,
        terms: &[Term],
        report: &mut Report,
    ) -> Option<()> {
        let (name, parameters) = (&signature.name, &signature.parameters);
        if terms.len() != parameters.len() {
            let message =
                format!("`{name}` takes {}, but has {}", count(parameters.len(), "argument"), terms.len());
            return report.fail(form.span, message, self.declaration(signature));
        }
        let Some(at) =
            terms.iter().zip(parameters).position(|(&term, parameter)| !self.fits(term, parameter.of))
        else {
            return Some(());
        };
        let (argument, wanted) = (&form.arguments[at], self.types.name(parameters[at].of));
        let has = match self.type_of(terms[at]) {
            TypeId::OBJECT => "has no type".into(),
            of => format!("has type `{}`", self.types.name(of)),
        };
        let fits_swapped = |other: usize| {
            self.fits(terms[at], parameters[other].of) && self.fits(terms[other], parameters[at].of)
        };
        let mut hint = Hint::from(self.declaration(signature));
        if let Some(other) = (at + 1..terms.len()).find(|&other| fits_swapped(other)) {
            let other = &form.arguments[other];
            let edits = [(argument, other), (other, argument)]
                .map(|(old, new)| Edit::Replace(old.span, new.name().text));
            hint = Hint::from(format!("swap `{argument}` and `{other}`; {}", hint.text))
                .with("Swap them".into(), edits.into());
        }
        report.fail(
            argument.span,
            format!("`{argument}` {has}, but `{name}` needs type `{wanted}` here"),
            hint,
        )
    }

    /// A variable fits if some of its values do, as when a method narrows the type of its task.
    fn fits(&self, term: Term, wanted: TypeId) -> bool {
        match term {
            Term::Variable(slot) => self.types.overlap(self.variables.get(slot).of, wanted),
            Term::Object(object) => {
                let types = &self.objects.items[object.index()].types;
                types.is_empty() || types.iter().any(|&own| self.types.is_subtype(own, wanted))
            }
        }
    }

    fn type_of(&self, term: Term) -> TypeId {
        match term {
            Term::Variable(slot) => self.variables.get(slot).of,
            Term::Object(object) => {
                self.objects.items[object.index()].types.first().copied().unwrap_or(TypeId::OBJECT)
            }
        }
    }

    fn declaration(&self, signature: &Signature) -> String {
        const MOST_SHOWN: usize = 12;
        let show = |parameter: &Variable| match parameter.of {
            TypeId::OBJECT => format!(" {}", parameter.name),
            of => format!(" {} - {}", parameter.name, self.types.name(of)),
        };
        let parameters: String = signature.parameters.iter().take(MOST_SHOWN).map(show).collect();
        let more = if signature.parameters.len() > MOST_SHOWN { " ..." } else { "" };
        format!("it is declared as `({}{parameters}{more})`", signature.name)
    }
}
