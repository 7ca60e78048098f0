//! Tables as CSV (RFC 4180), in which no text can become a spreadsheet's formula.

use planarium_pddl::format_number;

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Number(f64),
    Text(String),
}

/// The first row should be the headings.
pub fn csv(rows: &[Vec<Cell>]) -> String {
    let cell = |cell: &Cell| match cell {
        Cell::Number(number) if number.is_finite() => format_number(*number),
        Cell::Text(text) => quoted(text),
        _ => String::new(),
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n").collect()
}

/// A spreadsheet would take text that starts with one of these for a formula, and some skip spaces first.
pub(crate) fn quoted(text: &str) -> String {
    let guard = if text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\n']) {
        "'"
    } else {
        ""
    };
    match text.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_never_a_formula_and_numbers_stay_numbers() {
        let texts =
            ["=1+1", " @SUM(A1)", "-x", "a;=b", "say \"hi\", twice"].map(|text| Cell::Text(text.into()));
        let others = vec![Cell::Number(-2.5), Cell::Empty, Cell::Number(f64::NAN), Cell::Number(1234567.0)];
        assert_eq!(
            csv(&[texts.to_vec(), others]),
            "'=1+1,' @SUM(A1),'-x,\"a;=b\",\"say \"\"hi\"\", twice\"\r\n-2.5,,,1234567\r\n"
        );
    }
}
