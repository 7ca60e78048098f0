//! Names, conditions and values in the user's own words. A search meets the same few again and again, so
//! each is written once, and known after that by the numbers that it was made from.

use planarium_base::Span;
use rustc_hash::FxHashMap;

planarium_base::ids! {
    /// The default is the empty phrase.
    Phrase,
}

pub struct Phrases {
    texts: Vec<(Box<str>, Option<Span>)>,
    known: FxHashMap<Box<[u32]>, Phrase>,
    key: Vec<u32>,
    bytes: u64,
}

impl Default for Phrases {
    fn default() -> Self {
        Self { texts: vec![Default::default()], known: FxHashMap::default(), key: Vec::new(), bytes: 0 }
    }
}

impl Phrases {
    /// `span` is the source to light for it.
    pub fn add(&mut self, text: String, span: Option<Span>) -> Phrase {
        self.bytes += 48 + text.len() as u64;
        self.texts.push((text.into(), span));
        Phrase::new(self.texts.len() - 1)
    }

    /// Calls `write` only for a key that is new.
    pub fn keyed(
        &mut self,
        key: impl IntoIterator<Item = u32>,
        span: Option<Span>,
        write: impl FnOnce() -> String,
    ) -> Phrase {
        self.key.clear();
        self.key.extend(span.iter().flat_map(|span| [span.source.0, span.start, span.end]));
        self.key.extend(key);
        self.key.push(span.is_some().into());
        if let Some(&phrase) = self.known.get(&self.key[..]) {
            return phrase;
        }
        let phrase = self.add(write(), span);
        self.bytes += 48 + 4 * self.key.len() as u64;
        self.known.insert(self.key[..].into(), phrase);
        phrase
    }

    pub fn text(&self, phrase: Phrase) -> &str {
        &self.texts[phrase.index()].0
    }

    pub fn span(&self, phrase: Phrase) -> Option<Span> {
        self.texts[phrase.index()].1
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}
