//! The fields of an address, with what mail and chat programs do to it undone.

/// Any other is the page's, and is passed on as it is written.
const OWN: [&str; 9] = ["v", "example", "rev", "data", "tick", "step", "agent", "mind", "check"];

/// A link that passes through several programs may be escaped by each.
const MOST_ESCAPES: u32 = 3;
const MOST_VIEW_FIELDS: usize = 100;

/// Each is `name=value`, if all is well.
pub struct Fields(Vec<String>);

impl Fields {
    /// Takes a whole address, or the part after `#`.
    pub fn of(address: &str) -> Self {
        let parts = address.split_once('#').or_else(|| address.split_once("%23"));
        let mut fields = Self(Vec::new());
        fields.gather(parts.map_or(address, |(_, fragment)| fragment), MOST_ESCAPES);
        if let Some(last) = fields.0.last_mut() {
            last.truncate(without_punctuation(last).len());
        }
        fields.0.retain(|field| !field.is_empty());
        fields
    }

    fn gather(&mut self, text: &str, escapes: u32) {
        // Line breaks, the marks of a quoted mail, and the invisible hints where a line may break.
        let is_litter = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}');
        for field in text.replace(is_litter, "").split('&') {
            let field = field.trim_start_matches("amp;").trim_start_matches("#38;");
            if escapes > 0 && field.contains('%') && !is_foreign(field) {
                self.gather(&unescape(field), escapes - 1);
            } else {
                self.0.push(field.into());
            }
        }
    }

    /// The last of that name, so that one which is appended counts.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().map(|field| split(field)).rfind(|field| field.0 == name).map(|field| field.1)
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|field| split(field).0 != name);
        self
    }

    /// The page's fields, with the last of each name.
    pub fn view(&self) -> Option<String> {
        let mut view: Vec<&str> = Vec::new();
        for field in self.0.iter().filter(|field| is_foreign(field)).take(MOST_VIEW_FIELDS) {
            let name = split(field).0;
            view.retain(|earlier| split(earlier).0 != name);
            view.extend((name != "url").then_some(field.as_str()));
        }
        (!view.is_empty()).then(|| view.join("&"))
    }
}

/// Its name and its value.
pub fn split(field: &str) -> (&str, &str) {
    field.split_once('=').unwrap_or((field, ""))
}

fn is_foreign(field: &str) -> bool {
    let name = split(field).0;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    is_name && field.contains('=') && !OWN.contains(&name)
}

/// That of the sentence around the link, which a browser may have escaped.
fn without_punctuation(mut field: &str) -> &str {
    if !is_foreign(field) {
        return field.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    }
    let marks = [".", ",", ";", ":", "!", "?", ")", "]", "'", "\"", "%22", "%3E"];
    while let Some(shorter) = marks.iter().find_map(|mark| field.strip_suffix(mark)) {
        field = shorter;
    }
    field
}

/// A `%` without its two digits stays.
pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let digits = part.get(..2).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let byte = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(byte.unwrap_or(b'%'));
        bytes.extend_from_slice(&part.as_bytes()[if byte.is_some() { 2 } else { 0 }..]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn escape(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~/:".contains(&byte);
    text.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}
