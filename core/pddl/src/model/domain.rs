use super::{Acting, Condition, Effect, Method, Name, PredicateId, Scope, Task, TypeId, Variable};
use planarium_base::Span;

#[derive(Clone, Debug)]
pub struct Domain {
    pub name: Name,
    /// Starts with [`TypeId::OBJECT`], and has no cycle.
    pub types: Vec<Type>,
    pub constants: Vec<Object>,
    pub predicates: Vec<Signature>,
    pub functions: Vec<Signature>,
    pub rules: Vec<Rule>,
    pub actions: Vec<Action>,
    pub tasks: Vec<Task>,
    pub methods: Vec<Method>,
}

/// An `(either a b)` is a type of its own, named as written, and a parent of `a` and of `b`.
#[derive(Clone, Debug)]
pub struct Type {
    pub name: Name,
    pub parents: Vec<TypeId>,
}

impl TypeId {
    /// The type above all others.
    pub const OBJECT: Self = Self(0);
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: Name,
    /// As declared; nearly always one.
    pub types: Vec<TypeId>,
}

/// A predicate or a numeric function.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Name,
    pub parameters: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: Name,
    pub span: Span,
    pub scope: Scope,
    pub precondition: Condition,
    pub effect: Effect,
    pub acting: Acting,
}

/// One `:derived`. The predicate holds of the scope's parameters if the body does, and is false unless
/// some rule makes it true. No effect and no initial fact mentions it.
#[derive(Clone, Debug)]
pub struct Rule {
    pub predicate: PredicateId,
    /// Of the head.
    pub span: Span,
    pub scope: Scope,
    pub body: Condition,
    /// The same for all rules of a predicate. The body reads no higher stratum, and denies only lower ones.
    pub stratum: u32,
    /// Whether the predicate depends on itself, by this rule or another.
    pub is_recursive: bool,
}

impl Domain {
    /// None, unless the predicate is derived.
    pub fn rules_of(&self, predicate: PredicateId) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.predicate == predicate)
    }

    /// Whether `child` is `ancestor` or lies below it.
    pub fn is_subtype(&self, child: TypeId, ancestor: TypeId) -> bool {
        if child == ancestor || ancestor == TypeId::OBJECT {
            return true;
        }
        let mut seen = vec![false; self.types.len()];
        let mut open = vec![child];
        while let Some(each) = open.pop() {
            if each == ancestor {
                return true;
            }
            if !std::mem::replace(&mut seen[each.index()], true) {
                open.extend(&self.types[each.index()].parents);
            }
        }
        false
    }

    pub fn is_a(&self, object: &Object, of: TypeId) -> bool {
        object.types.iter().any(|&own| self.is_subtype(own, of))
    }

    pub fn is_hierarchical(&self) -> bool {
        !self.tasks.is_empty()
    }
}
