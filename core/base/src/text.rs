/// The text of a file as editors save it: UTF-8, UTF-16, or failing those Windows-1252.
/// A byte-order mark is dropped, and every kind of line end becomes LF.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Every format we read starts with an ASCII character.
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| bytes.iter().map(windows_1252).collect()),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

fn windows_1252(&byte: &u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    byte.checked_sub(0x80).and_then(|at| FROM_0X80.chars().nth(at.into())).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let saved: [&[u8]; 5] = [
            "(é–\n".as_bytes(),
            "\u{feff}(é–\r\n".as_bytes(),
            b"\xff\xfe(\0\xe9\0\x13\x20\n\0",
            b"\0(\0\xe9\x20\x13\0\r",
            b"(\xe9\x96\n",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "(é–\n");
        }
    }
}
