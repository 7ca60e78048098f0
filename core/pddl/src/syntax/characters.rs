//! What slides, PDFs and word processors put in place of plain characters.

/// The plain text that a character stands for, and what to call the character.
pub fn lookalike(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\u{a0}' | '\u{202f}' => (" ", "a no-break space"),
        '\u{2000}'..='\u{200a}' | '\u{2028}' | '\u{2029}' | '\u{205f}' | '\u{3000}' => {
            (" ", "a typographic space")
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => ("", "an invisible character"),
        '\u{2010}'..='\u{2015}' | '−' | '－' => ("-", "a typographic dash"),
        '‘' | '’' | '“' | '”' | '„' | '"' | '\'' | '`' => ("", "a quotation mark"),
        '•' | '▪' | '◦' => (" ", "a bullet"),
        'ﬀ' => ("ff", "a ligature"),
        'ﬁ' => ("fi", "a ligature"),
        'ﬂ' => ("fl", "a ligature"),
        'ﬃ' => ("ffi", "a ligature"),
        'ﬄ' => ("ffl", "a ligature"),
        '₀'..='₉' => {
            let digit = character as usize - '₀' as usize;
            (&"0123456789"[digit..=digit], "a subscript")
        }
        '≤' => ("<=", "a mathematical sign"),
        '≥' => (">=", "a mathematical sign"),
        '（' => ("(", "a full-width character"),
        '）' => (")", "a full-width character"),
        '：' => (":", "a full-width character"),
        '；' => (";", "a full-width character"),
        '？' => ("?", "a full-width character"),
        _ => return None,
    })
}

/// For a character that PDDL has no use for: how to read on, and what to tell its writer.
pub fn misfit(character: char) -> Option<(&'static str, &'static str)> {
    const BRACKETS: &str = "PDDL groups with round parentheses only";
    Some(match character {
        ',' => (" ", "separate names with spaces, as in `(on ?x ?y)`"),
        '[' | '{' => ("(", BRACKETS),
        ']' | '}' => (")", BRACKETS),
        '∧' | '&' => (" ", "write `(and A B)`"),
        '∨' | '|' => (" ", "write `(or A B)`"),
        '¬' | '~' => (" ", "write `(not A)`"),
        _ if character.is_control() && !character.is_whitespace() => (" ", "save the file as plain text"),
        _ => return None,
    })
}

/// The character itself if it can be seen, and otherwise its code.
pub fn show(character: char) -> String {
    let blank =
        lookalike(character).is_some_and(|(_, name)| name.contains("space") || name.contains("invisible"));
    if blank || character.is_control() {
        format!("U+{:04X}", character as u32)
    } else {
        format!("`{character}`")
    }
}
