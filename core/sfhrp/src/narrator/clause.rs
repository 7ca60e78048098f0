//! Just enough English to deny a clause such as "the ball is in the air", or to wish for it.
//! A clause that is not plainly subject, verb and rest gets a form that is clumsy but always true.

/// With one of these in a clause, a "not" beside the verb might deny the wrong thing.
const TANGLING: &[&str] = &[
    "and",
    "or",
    "but",
    "not",
    "no",
    "nobody",
    "nothing",
    "never",
    "that",
    "which",
    "who",
    "when",
    "while",
    "if",
    "some",
    "someone",
    "somebody",
    "something",
    "every",
    "all",
    "each",
    "both",
    "still",
    "only",
    "least",
];
const PLACES: &[&str] = &["in", "on", "at", "near", "above", "below", "under", "inside", "outside"];

/// A fact in words, with the value that it has or should have.
pub(super) struct Clause<'a> {
    pub words: &'a str,
    pub holds: bool,
}

struct Parts<'a> {
    subject: String,
    verb: &'a str,
    rest: String,
    /// The verb has to carry the denial.
    denied: bool,
}

impl<'a> Clause<'a> {
    /// "the dog has no ball".
    pub fn stated(&self) -> String {
        if self.holds {
            return self.words.into();
        }
        let Some(Parts { subject, verb, rest, denied }) = self.parts() else {
            return format!("it is not true that {}", self.words);
        };
        match verb {
            _ if !denied => format!("{subject} {verb} {rest}"),
            "has" => format!("{subject} does not have {rest}"),
            _ => format!("{subject} {verb} not {rest}"),
        }
    }

    /// What follows "needs": "the ball in the air".
    pub fn wished(&self) -> String {
        let Some(Parts { subject, verb, rest, denied }) = self.parts() else {
            return format!("it to be {} that {}", self.holds, self.words);
        };
        let infinitive = if verb == "has" { "to have" } else { "to be" };
        if denied {
            format!("{subject} not {infinitive} {rest}")
        } else if verb != "has" && rest.split(' ').next().is_some_and(|word| PLACES.contains(&word)) {
            format!("{subject} {rest}")
        } else {
            format!("{subject} {infinitive} {rest}")
        }
    }

    fn parts(&self) -> Option<Parts<'a>> {
        let mut words: Vec<_> = self.words.split_whitespace().collect();
        if self.words.contains([',', ';', ':']) || words.iter().any(|word| TANGLING.contains(word)) {
            return None;
        }
        let at = words.iter().position(|word| ["is", "are", "has"].contains(word))?;
        let (verb, next) = (words[at], *words.get(at + 1).filter(|_| at > 0)?);
        // Without an article, "has" may be that of "has eaten".
        if verb == "has" && !["a", "an", "the"].contains(&next) {
            return None;
        }
        let mut denied = !self.holds;
        if denied && ["a", "an"].contains(&words[0]) {
            (words[0], denied) = ("no", false);
        } else if denied && verb == "has" && (next != "the" || words.len() == at + 3) {
            (words[at + 1], denied) = ("no", false);
        }
        Some(Parts { subject: words[..at].join(" "), verb, rest: words[at + 1..].join(" "), denied })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Denied, wished for, and wished away.
    fn forms(words: &str) -> String {
        let (yes, no) = (Clause { words, holds: true }, Clause { words, holds: false });
        [no.stated(), yes.wished(), no.wished()].join(" / ")
    }

    #[test]
    fn a_plain_clause_is_reworded() {
        assert_eq!(
            forms("the cat is on the mat"),
            "the cat is not on the mat / the cat on the mat / the cat not to be on the mat"
        );
        assert_eq!(forms("it is raining"), "it is not raining / it to be raining / it not to be raining");
        assert_eq!(
            forms("the cat has the mouse"),
            "the cat has no mouse / the cat to have the mouse / the cat to have no mouse"
        );
        assert_eq!(
            forms("a fox is at the gate"),
            "no fox is at the gate / a fox at the gate / no fox at the gate"
        );
    }

    #[test]
    fn lacking_one_particular_thing_is_not_lacking_all() {
        assert!(forms("the cat has the red ball").starts_with("the cat does not have the red ball /"));
    }

    #[test]
    fn any_other_clause_is_kept_whole() {
        for words in
            ["the cat has eaten", "the cat is wet or cold", "someone is here", "the bell rings", "is"]
        {
            let expected = format!(
                "it is not true that {words} / it to be true that {words} / it to be false that {words}"
            );
            assert_eq!(forms(words), expected);
        }
    }
}
