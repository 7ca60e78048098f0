//! A PDDL or HDDL problem, reduced to what its picture is inferred from.

use planarium_pddl::model::{self, *};
use planarium_picture::{self as picture, Schema, Sketch};

/// Functions are numbered after the predicates.
pub fn sketch(domain: &Domain, problem: &Problem) -> Sketch {
    let object = |object: &Object| {
        let first = object.types.first().copied();
        let types = std::iter::successors(first, |of| domain.types[of.index()].parents.first().copied());
        let kinds =
            types.filter(|&of| of != TypeId::OBJECT).map(|of| domain.types[of.index()].name.text.clone());
        picture::Object { name: object.name.text.clone(), kinds: kinds.collect() }
    };
    let signatures = domain.predicates.iter().chain(&domain.functions);
    let atom = |word: PredicateId, objects: &[ObjectId]| picture::Atom {
        word: word.index(),
        arguments: objects.iter().map(|object| object.index()).collect(),
    };
    let wanted = |part: &Condition| {
        let ConditionKind::Atom(Atom { predicate, terms }) = &part.kind else { return None };
        let object = |term: &Term| if let Term::Object(object) = *term { Some(object) } else { None };
        Some(atom(*predicate, &terms.iter().map(object).collect::<Option<Vec<_>>>()?))
    };
    let mut sketch = Sketch {
        objects: problem.objects.iter().map(object).collect(),
        words: signatures.map(|each| (each.name.text.clone(), each.parameters.len())).collect(),
        initial: problem.facts.iter().map(|fact| atom(fact.predicate, &fact.arguments)).collect(),
        goal: problem.goal.conjuncts().into_iter().filter_map(wanted).collect(),
        ..Sketch::default()
    };
    // `(forall (?p - passenger) (served ?p))` asks as plainly.
    for part in problem.goal.conjuncts() {
        if let ConditionKind::Forall(_, body) = &part.kind
            && let ConditionKind::Atom(Atom { predicate, terms }) = &body.kind
            && let [Term::Variable(slot)] = terms[..]
        {
            let of = problem.scope.variables[slot.index()].of;
            let all = (0..problem.objects.len()).filter(|&at| domain.is_a(&problem.objects[at], of));
            sketch.goal.extend(all.map(|at| atom(*predicate, &[ObjectId::new(at)])));
        }
    }
    for (fluent, _) in &problem.numbers {
        sketch.initial.push(atom(
            PredicateId::new(domain.predicates.len() + fluent.function.index()),
            &fluent.arguments,
        ));
    }
    let members = |of| problem.objects.iter().map(|object| domain.is_a(object, TypeId::new(of))).collect();
    let members: Vec<Vec<bool>> = (0..domain.types.len()).map(members).collect();
    for action in &domain.actions {
        let ranges = action.scope.variables.iter().map(|variable| members[variable.of.index()].clone());
        let schema = Schema { ranges: ranges.collect(), ..Schema::default() };
        let mut flattener = Flattener {
            schema,
            constants: Vec::new(),
            gauges: Vec::new(),
            mutual: Vec::new(),
            objects: members[0].len(),
        };
        flattener.condition(&action.precondition);
        flattener.effect(&action.effect);
        sketch
            .gauges
            .extend(flattener.gauges.iter().map(|function| domain.predicates.len() + function.index()));
        sketch.mutual.extend(flattener.mutual);
        sketch.actions.push(flattener.schema);
    }
    sketch
}

struct Flattener {
    schema: Schema,
    /// Each with the variable that stands for it.
    constants: Vec<(ObjectId, usize)>,
    gauges: Vec<FunctionId>,
    mutual: Vec<usize>,
    objects: usize,
}

impl Flattener {
    /// What may or may not be needed says nothing certain about its objects, and is left out.
    fn condition(&mut self, condition: &Condition) {
        for part in condition.conjuncts() {
            match &part.kind {
                ConditionKind::Atom(atom) => {
                    let atom = self.atom(atom);
                    self.schema.needs.push(atom);
                }
                ConditionKind::Exists(_, body) => self.condition(body),
                ConditionKind::Or(options) => self.either_way(options),
                _ => {}
            }
        }
    }

    /// `(or (road ?a ?b) (road ?b ?a))` needs a road, which then leads both ways.
    fn either_way(&mut self, options: &[Condition]) {
        let [one, other] = options else { return };
        let (ConditionKind::Atom(one), ConditionKind::Atom(other)) = (&one.kind, &other.kind) else { return };
        let (one, other) = (self.atom(one), self.atom(other));
        if one.arguments.len() == 2 && one.reversed() == other {
            self.mutual.push(one.word);
            self.schema.needs.push(one);
        }
    }

    fn effect(&mut self, effect: &Effect) {
        match &effect.kind {
            EffectKind::Add(atom) | EffectKind::Delete(atom) => {
                let (atom, is_added) = (self.atom(atom), matches!(effect.kind, EffectKind::Add(_)));
                if is_added { &mut self.schema.adds } else { &mut self.schema.deletes }.push(atom);
            }
            EffectKind::Assign(fluent, _) | EffectKind::Update(_, fluent, _) => {
                self.gauges.push(fluent.function)
            }
            EffectKind::And(parts) => parts.iter().for_each(|part| self.effect(part)),
            EffectKind::When(condition, inner) => {
                self.condition(condition);
                self.effect(inner);
            }
            EffectKind::Forall(_, inner) => self.effect(inner),
        }
    }

    fn atom(&mut self, atom: &model::Atom) -> picture::Atom {
        let arguments = atom.terms.iter().map(|&term| self.variable(term)).collect();
        picture::Atom { word: atom.predicate.index(), arguments }
    }

    fn variable(&mut self, term: Term) -> usize {
        let object = match term {
            Term::Variable(slot) => return slot.index(),
            Term::Object(object) => object,
        };
        if let Some(&(_, variable)) = self.constants.iter().find(|(each, _)| *each == object) {
            return variable;
        }
        self.constants.push((object, self.schema.ranges.len()));
        self.schema.ranges.push((0..self.objects).map(|each| each == object.index()).collect());
        self.schema.ranges.len() - 1
    }
}
