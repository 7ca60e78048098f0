//! Objects such as `my-home`, which let one source without variables serve many agents.

use planarium_base::descriptor::{Argument, ObjectId, TypeId};
use planarium_worlds::{AgentId, World};

use super::Representation;

/// The object that it stands for now.
pub type Pronoun<W> = fn(&W, AgentId) -> ObjectId;

impl<W: World + 'static> Representation<W> {
    /// Pronouns come after all other objects.
    pub(super) fn pronoun(&mut self, name: &str, of: TypeId, help: &str, referent: Pronoun<W>) {
        let id = self.object(name, of, u32::MAX);
        let object = &mut self.vocabulary.descriptor.objects[id.index()];
        (object.help, object.is_pronoun) = (help.into(), true);
        self.pronouns.push(referent);
    }

    /// What an argument stands for, which is itself unless it is a pronoun.
    pub fn referent(&self, world: &W, agent: AgentId, argument: Argument) -> Argument {
        let Argument::Object(object) = argument else { return argument };
        let first = self.vocabulary.ordinals.len() - self.pronouns.len();
        match object.index().checked_sub(first) {
            Some(index) => Argument::Object(self.pronouns[index](world, agent)),
            None => argument,
        }
    }
}
