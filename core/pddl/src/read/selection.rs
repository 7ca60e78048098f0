//! `:select`, and what each selector asks of a task's methods.

use super::Reader;
use super::sections::Properties;
use crate::model::{Expression, Name, Score, ScoreKind, Selector, Task};
use crate::syntax::Node;

impl Reader<'_> {
    /// A misspelt selector is taken for what it meant, so that its methods are not blamed too.
    pub(super) fn selector(&mut self, node: &Node) -> Selector {
        const WORDS: [&str; 3] = ["priority", "random", "utility"];
        let word = node.word().unwrap_or_default();
        if !WORDS.contains(&word) {
            self.report.expected::<()>(
                "`priority`, `random` or `utility`",
                node,
                "`priority` tries the methods as written, `random` by chance, `utility` by their `:score`",
            );
        }
        let (selector, flag) = match planarium_base::nearest(word, WORDS) {
            Some("random") => (Selector::Random, ":acting"),
            Some("utility") => (Selector::Utility, ":utility"),
            _ => (Selector::Priority, ":utility"),
        };
        self.needs.add(flag, node.span);
        selector
    }

    pub(super) fn method_score(
        &mut self,
        name: &Name,
        properties: &Properties,
        task: Option<&Task>,
    ) -> Option<Score> {
        let [score, weight] =
            [":score", ":weight"].map(|key| properties.get(key).and_then(|node| self.score(node)));
        let task = task?;
        for (noun, selector, word) in
            [("score", Selector::Utility, "utility"), ("weight", Selector::Random, "random")]
        {
            let Some(unused) = properties.find(&format!(":{noun}")).filter(|_| task.selector != selector)
            else {
                continue;
            };
            let hint = match task.selector {
                Selector::Priority => {
                    format!("add `:select {word}` to the task `{}`, or remove the {noun}", task.name)
                }
                Selector::Random => format!("`{}` selects at random, so write `:weight`", task.name),
                Selector::Utility => format!("`{}` selects by utility, so write `:score`", task.name),
            };
            return self.report.fail(unused.keyword.span, format!("this {noun} would never be used"), hint);
        }
        match task.selector {
            Selector::Priority => None,
            Selector::Random => Some(self.weight(weight, name)),
            Selector::Utility if properties.find(":score").is_some() => score,
            Selector::Utility => {
                let hint = format!(
                    "`{}` selects by utility, so each of its methods needs one, as in `:score 0.5`",
                    task.name
                );
                self.report.fail(name.span, format!("the method `{name}` has no `:score`"), hint)
            }
        }
    }

    fn weight(&mut self, written: Option<Score>, method: &Name) -> Score {
        let one = Score { kind: ScoreKind::Value(Expression::Number(1.0)), span: method.span };
        let weight = written.unwrap_or(one);
        if matches!(weight.kind, ScoreKind::Value(Expression::Number(value)) if value < 0.0) {
            let hint = "a method of weight 2 is drawn twice as often as one of weight 1";
            self.report.error(weight.span, "a weight cannot be negative", hint);
        }
        weight
    }
}
