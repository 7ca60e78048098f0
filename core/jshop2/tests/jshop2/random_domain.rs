//! Small random problems whose values are all integers. A task calls only later tasks, so each is finite.

use planarium_base::Random;

/// The rules, the facts and the tasks.
pub fn random_problem(seed: u32) -> [String; 3] {
    let mut maker =
        Maker { random: Random::new(seed, 0), bound: Vec::new(), least: -i32::from(seed.is_multiple_of(4)) };
    let axioms = maker.several(1, 2, &Maker::axiom);
    let operators: String = [0, 1, 2, 2].map(|number| maker.operator(number)).concat();
    let methods: String = [0, 0, 1, 1, 2, 2].map(|number| maker.method(number)).concat();
    maker.bound.clear();
    let facts = maker.several(4, 12, &|maker| maker.atom(true, false));
    [axioms + &operators + &methods, facts, maker.tasks(0, 1)]
}

struct Maker {
    random: Random,
    /// The variables that are sure to be bound.
    bound: Vec<&'static str>,
    least: i32,
}

impl Maker {
    fn several(&mut self, least: i32, most: i32, make: &dyn Fn(&mut Self) -> String) -> String {
        (0..self.random.between(least, most)).map(|_| make(self) + " ").collect()
    }

    fn value(&mut self) -> String {
        match self.random.pick(&self.bound).copied() {
            Some(variable) if self.random.chance(0.7) => variable.into(),
            _ => self.random.between(self.least, 2).to_string(),
        }
    }

    fn pattern(&mut self) -> String {
        let variable = ["?x", "?y", "?z"][self.random.below(3) as usize];
        self.bound.push(variable);
        variable.into()
    }

    fn atom(&mut self, may_derive: bool, may_bind: bool) -> String {
        let (name, arity) =
            [("p", 1), ("q", 2), ("q", 2), ("d", 1)][self.random.below(3 + u32::from(may_derive)) as usize];
        let argument = |maker: &mut Self| {
            if may_bind && maker.random.chance(0.7) { maker.pattern() } else { maker.value() }
        };
        format!("({name} {})", self.several(arity, arity, &argument))
    }

    /// What `make` binds is forgotten.
    fn apart(&mut self, make: &dyn Fn(&mut Self) -> String) -> String {
        let count = self.bound.len();
        let text = make(self);
        self.bound.truncate(count);
        text
    }

    fn condition(&mut self, may_derive: bool) -> String {
        let inner = |maker: &mut Self| maker.apart(&|maker| maker.condition(may_derive));
        match self.random.below(14) {
            0 | 1 => format!("(not {})", inner(self)),
            2 => format!("(or {} {})", inner(self), inner(self)),
            3 => format!("(imply {} {})", inner(self), inner(self)),
            4 => {
                self.apart(&|maker| format!("(forall () {} {})", maker.atom(may_derive, true), inner(maker)))
            }
            5 => format!("(call <= {} (call + {} 1))", self.value(), self.value()),
            _ => self.atom(may_derive, true),
        }
    }

    fn precondition(&mut self, most: i32, may_derive: bool) -> String {
        let conjunction = format!("({})", self.several(0, most, &|maker| maker.condition(may_derive)));
        match (self.random.below(6), self.bound.last()) {
            (0, _) => format!("(:first {conjunction})"),
            (1, Some(key)) => format!("(:sort-by {key} < {conjunction})"),
            (2, Some(key)) => format!("(:sort-by {key} > {conjunction})"),
            _ => conjunction,
        }
    }

    fn axiom(&mut self) -> String {
        let branch = |maker: &mut Self| {
            maker.bound = vec!["?x"];
            let first = ["(p ?x)", "(q ?x ?y)", "(q ?y ?x)"][maker.random.below(3) as usize];
            let conjunction = format!("({first} {})", maker.several(0, 1, &|maker| maker.condition(false)));
            [format!("(:first {conjunction})"), format!("(:sort-by ?x > {conjunction})"), conjunction]
                [maker.random.below(3) as usize]
                .clone()
        };
        format!("(:- (d ?x) {})\n", self.several(1, 2, &branch))
    }

    fn effect(&mut self) -> String {
        match self.random.below(6) {
            0 => format!("(:protection {})", self.atom(false, false)),
            1 => self.apart(&|maker| {
                format!("(forall () {} ({}))", maker.atom(true, true), maker.atom(false, false))
            }),
            _ => self.atom(false, false),
        }
    }

    fn operator(&mut self, number: u32) -> String {
        self.bound = vec!["?x"];
        let precondition = self.precondition(1, true);
        let [deletes, adds] = [(); 2].map(|()| self.several(0, 2, &Self::effect));
        format!("(:operator (!o{number} ?x) {precondition} ({deletes}) ({adds}) {})\n", self.value())
    }

    fn method(&mut self, number: u32) -> String {
        let branch = |maker: &mut Self| {
            maker.bound = vec!["?x"];
            format!("{} ({})", maker.precondition(2, true), maker.tasks(number + 1, 0))
        };
        format!("(:method (t{number} ?x) {})\n", self.several(1, 2, &branch))
    }

    /// The inside of a task list, which uses the compound tasks from `first` on.
    fn tasks(&mut self, first: u32, least: i32) -> String {
        let task = |maker: &mut Self| {
            let immediate = if maker.random.chance(0.15) { ":immediate " } else { "" };
            match maker.random.below(8) {
                0 => format!("({})", maker.tasks(first, 0)),
                1..=4 if first < 3 => {
                    format!("({immediate}t{} {})", first + maker.random.below(3 - first), maker.value())
                }
                _ => format!("({immediate}!o{} {})", maker.random.below(3), maker.value()),
            }
        };
        let order = if self.random.chance(0.35) { ":unordered " } else { "" };
        format!("{order}{}", self.several(least, 2 + least, &task))
    }
}
