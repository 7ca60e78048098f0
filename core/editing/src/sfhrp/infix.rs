//! Reads the fields "If" and "Do" by recursive descent. `not` binds tightest, then `and`, then `or`.

use planarium_base::Descriptor;
use planarium_base::descriptor::WordKind;
use planarium_base::limits::CONDITION_DEPTH;
use planarium_sfhrp::syntax::instead_of;

use super::formula::{Call, Condition, Exec, Step};
use super::lexer::{self, Kind, Token};
use super::words::{self, Mistake};
use super::{Field, Refusal};

const DOING: &str = "type actions with commas between them, or `plan ID`, `success` or `fail`";

pub(super) fn condition(typed: &str, world: Option<&Descriptor>) -> Result<Condition, Refusal> {
    Parser::new(typed, world).condition().map_err(|mistake| mistake.refusal(Field::Condition, typed))
}

pub(super) fn exec(typed: &str, world: Option<&Descriptor>, plans: &[&str]) -> Result<Exec, Refusal> {
    Parser::new(typed, world).exec(plans).map_err(|mistake| mistake.refusal(Field::Does, typed))
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    world: Option<&'a Descriptor>,
    steps: Vec<Step>,
}

impl<'a> Parser<'a> {
    fn new(typed: &'a str, world: Option<&'a Descriptor>) -> Self {
        Self { tokens: lexer::tokens(typed), at: 0, world, steps: Vec::new() }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.at].clone()
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let is_there = self.peek().kind == kind;
        self.at += usize::from(is_there);
        is_there
    }

    fn expected(&self, what: &str, hint: &str) -> Mistake {
        match (self.peek(), &self.tokens[..self.at]) {
            (Token { kind: Kind::End, .. }, [.., last]) => {
                Mistake::new(last, format!("{what} must follow `{}`", last.text), hint)
            }
            (end @ Token { kind: Kind::End, .. }, []) => {
                Mistake::new(&end, format!("{what} is needed"), hint)
            }
            (found, _) => Mistake::new(&found, format!("{what} must come here, not `{}`", found.text), hint),
        }
    }

    fn word(&mut self, what: &str, hint: &str) -> Result<Token<'a>, Mistake> {
        let token = Some(self.peek()).filter(Token::is_word).ok_or_else(|| self.expected(what, hint))?;
        self.at += 1;
        Ok(token)
    }

    fn condition(mut self) -> Result<Condition, Mistake> {
        if matches!(&self.tokens[..], [_] | [Token { kind: Kind::Always, .. }, _]) {
            return Ok(Condition::default());
        }
        self.disjunction(0)?;
        let last = self.peek();
        match last.kind {
            Kind::End => {}
            Kind::Close => {
                return Err(Mistake::new(&last, "this `)` closes nothing", "remove it, or add a `(`"));
            }
            _ => return Err(self.expected("`and` or `or`", "join conditions as in `A and not B`")),
        }
        let condition = Condition(self.steps);
        if condition.infix().is_some() { Ok(condition) } else { Err(too_deep(&last)) }
    }

    fn disjunction(&mut self, depth: usize) -> Result<(), Mistake> {
        self.conjunction(depth)?;
        while self.eat(Kind::Or) {
            self.conjunction(depth)?;
            self.steps.push(Step::Or);
        }
        Ok(())
    }

    fn conjunction(&mut self, depth: usize) -> Result<(), Mistake> {
        self.operand(depth)?;
        while self.eat(Kind::And) {
            self.operand(depth)?;
            self.steps.push(Step::And);
        }
        Ok(())
    }

    fn operand(&mut self, depth: usize) -> Result<(), Mistake> {
        let first = self.peek();
        if depth > CONDITION_DEPTH {
            return Err(too_deep(&first));
        } else if self.eat(Kind::Not) {
            self.operand(depth + 1)?;
            self.steps.push(Step::Not);
        } else if self.eat(Kind::Open) {
            self.disjunction(depth + 1)?;
            self.close(&first, "`and`, `or` or `)`")?;
        } else if self.eat(Kind::Always) {
            self.steps.push(Step::Fact(Call { name: words::ALWAYS.into(), arguments: Vec::new() }));
        } else if self.eat(Kind::Name) {
            let call = self.call(WordKind::Fact, &first)?;
            self.steps.push(Step::Fact(call));
        } else {
            return Err(self.expected("a condition", "conditions look like `A and not (B or C)`"));
        }
        Ok(())
    }

    fn close(&mut self, open: &Token, what: &str) -> Result<(), Mistake> {
        match self.peek().kind {
            Kind::End => Err(Mistake::new(open, "this `(` is never closed", "add a `)`")),
            _ if self.eat(Kind::Close) => Ok(()),
            _ => Err(self.expected(what, "check what is between the brackets")),
        }
    }

    /// The rest of a call, after its name.
    fn call(&mut self, kind: WordKind, name: &Token) -> Result<Call, Mistake> {
        let (open, mut arguments) = (self.peek(), Vec::new());
        if self.eat(Kind::Open) && !self.eat(Kind::Close) {
            while arguments.is_empty() || self.eat(Kind::Comma) {
                arguments.push(self.word("an argument", "that is an object or a whole number")?);
            }
            self.close(&open, "`,` or `)`")?;
        }
        words::bind(self.world, kind, name, &arguments)
    }

    fn exec(mut self, plans: &[&str]) -> Result<Exec, Mistake> {
        let exec = if self.eat(Kind::Success) {
            Exec::Success
        } else if self.eat(Kind::Fail) {
            Exec::Fail
        } else if self.eat(Kind::Plan) {
            let name = self.word("the id of a plan", &instead_of("", plans.iter().copied(), "plans").text)?;
            if !plans.contains(&name.text) {
                let hint = instead_of(name.text, plans.iter().copied(), "plans").text;
                return Err(Mistake::new(&name, format!("no plan has the id `{}`", name.text), hint));
            }
            Exec::Plan(name.text.into())
        } else {
            Exec::Actions(self.actions(plans)?)
        };
        match (self.peek().kind, &exec) {
            (Kind::End, _) => Ok(exec),
            (_, Exec::Actions(_)) => Err(self.expected("a comma", DOING)),
            _ => Err(Mistake::new(&self.peek(), format!("nothing can follow `{exec}`"), DOING)),
        }
    }

    fn actions(&mut self, plans: &[&str]) -> Result<Vec<Call>, Mistake> {
        let mut calls = Vec::new();
        while calls.is_empty() || self.eat(Kind::Comma) {
            let name = self.peek();
            if !self.eat(Kind::Name) {
                return Err(self.expected("an action", DOING));
            }
            calls.push(self.call(WordKind::Action, &name).map_err(|mut mistake| {
                if plans.contains(&name.text) {
                    mistake.hint = format!("to call that plan, type `{}`", Exec::Plan(name.text.into()));
                }
                mistake
            })?);
        }
        Ok(calls)
    }
}

fn too_deep(token: &Token) -> Mistake {
    Mistake::new(
        token,
        format!("this condition is nested more than {CONDITION_DEPTH} deep"),
        "split it over several rules",
    )
}
