//! The type hierarchy: its declaration, its `either` unions, and which types can share an object.

use super::sections::Sections;
use super::table::{Named, Table};
use super::{Reader, order};
use crate::model::{Name, Type, TypeId};
use crate::syntax::Node;
use planarium_base::Span;
use planarium_base::limits::TYPES;
use std::collections::BTreeSet;

pub struct Types {
    pub table: Table<Type>,
    /// For each type, a bit for itself and for each type below it.
    below: Vec<Vec<u64>>,
}

fn parents(types: &[Type]) -> Vec<Vec<usize>> {
    types.iter().map(|each| each.parents.iter().map(|parent| parent.index()).collect()).collect()
}

impl Types {
    pub fn only_object() -> Self {
        let name = Name { text: "object".into(), span: Span::default() };
        Self::new(Table::from_iter([Type { name, parents: Vec::new() }]))
    }

    pub fn new(table: Table<Type>) -> Self {
        let parents = parents(&table.items);
        let mut below = vec![vec![0; parents.len().div_ceil(64)]; parents.len()];
        for &child in order::sort(&parents).order.iter().rev() {
            below[child][child / 64] |= 1 << (child % 64);
            let bits = below[child].clone();
            for &parent in &parents[child] {
                below[parent].iter_mut().zip(&bits).for_each(|(word, bits)| *word |= bits);
            }
        }
        Self { table, below }
    }

    pub fn name(&self, of: TypeId) -> &Name {
        &self.table.items[of.index()].name
    }

    pub fn is_subtype(&self, child: TypeId, ancestor: TypeId) -> bool {
        self.below[ancestor.index()][child.index() / 64] >> (child.index() % 64) & 1 == 1
    }

    /// Whether some type lies below both.
    pub fn overlap(&self, one: TypeId, other: TypeId) -> bool {
        self.below[one.index()].iter().zip(&self.below[other.index()]).any(|(one, other)| one & other != 0)
    }
}

/// The types named by `(either a b)`, or the one named by a word.
fn members(node: &Node) -> &[Node] {
    node.arguments_of("either").filter(|members| !members.is_empty()).unwrap_or(std::slice::from_ref(node))
}

fn union(node: &Node) -> Type {
    let members: Vec<String> = members(node).iter().map(|member| member.name().text).collect();
    Type {
        name: Name { text: format!("(either {})", members.join(" ")), span: node.span },
        parents: vec![TypeId::OBJECT],
    }
}

impl<'a> Reader<'a> {
    pub(super) fn declare_types(&mut self, sections: &Sections<'a>) {
        for section in sections.all(":types") {
            self.needs.add(":typing", section.head.span);
            for group in self.typed_list(section.arguments) {
                let children: BTreeSet<TypeId> =
                    group.names.iter().filter_map(|name| self.declare_type(name)).collect();
                // A parent needs no declaration of its own.
                let parents: BTreeSet<TypeId> =
                    group.of.iter().flat_map(members).filter_map(|name| self.declare_type(name)).collect();
                if let Some(of) = &group.of
                    && children.contains(&TypeId::OBJECT)
                    && parents.iter().any(|&parent| parent != TypeId::OBJECT)
                {
                    self.report.error(
                        of.span,
                        format!("`object` cannot be a kind of `{of}`"),
                        "`object` is built in, above every type; choose another name",
                    );
                }
                for child in children.into_iter().filter(|&child| child != TypeId::OBJECT) {
                    self.types.table.items[child.index()].parents.extend(&parents);
                }
            }
        }
        self.break_cycles();
        for each in self.types.table.items.iter_mut().skip(1) {
            each.parents.sort_unstable();
            each.parents.dedup();
            if each.parents.is_empty() {
                each.parents.push(TypeId::OBJECT);
            }
        }
        self.declare_unions(&self.definition.sections);
        self.types = Types::new(std::mem::take(&mut self.types.table));
    }

    fn declare_type(&mut self, name: &Node) -> Option<TypeId> {
        let key = self.report.new_name(name, "a type")?;
        self.types
            .table
            .find(key)
            .map(TypeId::new)
            .or_else(|| self.add_type(Type { name: name.name(), parents: Vec::new() }))
    }

    fn add_type(&mut self, new: Type) -> Option<TypeId> {
        if self.types.table.items.len() == TYPES {
            return self.report.fail(
                new.name.span,
                format!("a domain can have at most {TYPES} types"),
                "tell objects apart with predicates instead",
            );
        }
        Some(TypeId::new(self.types.table.push(new)))
    }

    fn break_cycles(&mut self) {
        let types = &mut self.types.table.items;
        for (child, parent) in order::sort(&parents(types)).back_edges {
            types[child].parents.retain(|each| each.index() != parent);
            let (name, above) = (&types[child].name, &types[parent].name);
            let message = if child == parent {
                format!("the type `{name}` is a kind of itself")
            } else {
                format!(
                    "the types form a cycle: `{name}` is a kind of `{above}`, which is a kind of `{name}`"
                )
            };
            self.report.error(
                name.span,
                message,
                "in `a - b`, `b` is the more general type; remove one link",
            );
        }
    }

    /// Adds every `either` in the domain first, so that the hierarchy is fixed before anything is checked.
    fn declare_unions(&mut self, nodes: &[Node]) {
        for node in nodes {
            if node.arguments_of("either").is_none() {
                self.declare_unions(node.list().unwrap_or_default());
                continue;
            }
            let table = &self.types.table;
            let known: Option<Vec<usize>> =
                members(node).iter().map(|member| table.find(member.word()?)).collect();
            let new = union(node);
            if let Some(members) =
                known.filter(|members| members.len() > 1 && !members.contains(&TypeId::OBJECT.index()))
                && !table.has(&new.key())
                && let Some(id) = self.add_type(new)
            {
                members.into_iter().for_each(|member| self.types.table.items[member].parents.push(id));
            }
        }
    }

    /// One type, or each member of an `either`.
    pub(super) fn type_members(&mut self, node: &Node) -> Option<Vec<TypeId>> {
        self.needs.add(":typing", node.span);
        let mut types = super::every(members(node), |member| {
            let Some(key) = member.word() else {
                return self.report.expected("a type", member, "write a type's name, or `(either a b)`");
            };
            let found = self.types.table.find(key);
            if found.is_none() {
                let hint = if key == "number" {
                    "a parameter stands for an object; keep numbers in `(:functions ...)`"
                } else {
                    "declare it in the domain's `(:types ...)`"
                };
                self.report.unknown(
                    "type",
                    member,
                    self.types.table.names(),
                    hint,
                    self.add_type_named(member),
                );
            }
            found.map(TypeId::new)
        })?;
        types.sort_unstable();
        types.dedup();
        Some(types)
    }

    pub(super) fn variable_type(&mut self, node: &Node) -> Option<TypeId> {
        match self.type_members(node)?.as_slice() {
            &[only] => Some(only),
            members if members.contains(&TypeId::OBJECT) => Some(TypeId::OBJECT),
            _ => self.types.table.find(&union(node).key()).map(TypeId::new).or_else(|| {
                self.report.fail(
                    node.span,
                    "this `either` does not occur in the domain",
                    "give these types a common parent in the domain, and use that",
                )
            }),
        }
    }
}
