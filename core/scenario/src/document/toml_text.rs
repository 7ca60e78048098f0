//! Writes values as TOML.

use serde_json::Value;

pub type Table = serde_json::Map<String, Value>;

pub fn toml_lines(table: &Table) -> String {
    table.iter().map(assignment).collect::<Vec<_>>().join("\n")
}

fn assignment((key, value): (&String, &Value)) -> String {
    let is_bare = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    format!("{} = {}", if is_bare { key.clone() } else { quoted(key) }, toml_value(value))
}

pub fn toml_value(value: &Value) -> String {
    let is_literal = |text: &str| !text.contains(|c: char| c == '\'' || (c.is_control() && c != '\n'));
    match value {
        // A map that is drawn in text should stay a drawing.
        Value::String(text) if text.contains('\n') && is_literal(text) => format!("'''\n{text}'''"),
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("[{}]", items.iter().map(toml_value).collect::<Vec<_>>().join(", ")),
        Value::Object(table) => {
            format!("{{ {} }}", table.iter().map(assignment).collect::<Vec<_>>().join(", "))
        }
        Value::Null => "nan".into(),
        plain => plain.to_string(),
    }
}

/// As a TOML string.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if character.is_control() => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// As a TOML list, on one line if it is short.
pub fn list(names: &[&str]) -> String {
    let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
    if names.len() <= 3 {
        format!("[{}]", names.join(", "))
    } else {
        format!("[\n  {},\n]", names.join(",\n  "))
    }
}
