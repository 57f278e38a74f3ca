//! From bytes to plain text: encodings, line ends, and what word processors put in.

use std::borrow::Cow;

use super::ReadError;

/// Windows-1252 from 0x80 to 0x9F; the rest of it is Latin-1.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, a document or a ZIP archive. Paste its cells, or save them as CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office file. Copy the cells and paste them, or save them as CSV"),
    (b"%PDF-", "a PDF. Copy the puzzle from it and paste it, or type it in"),
    (b"{\\rtf", "rich text. Copy the puzzle from it and paste it, or save it as plain text"),
    (b"\x89PNG", "a picture. Type the puzzle in"),
    (b"\xFF\xD8\xFF", "a picture. Type the puzzle in"),
    (b"\x1F\x8B", "compressed. Unpack it first"),
];

/// The text of a file, with `\n` for every line end and plain forms of spaces, dashes and quotes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(ReadError::whole(format!("This file is {what}.")));
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ if zero_bytes(bytes, 1) > 2 * zero_bytes(bytes, 0) + 4 => utf16(bytes, u16::from_le_bytes),
        _ if zero_bytes(bytes, 0) > 2 * zero_bytes(bytes, 1) + 4 => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes),
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::whole("This is not a text file. Save the puzzle as plain text or CSV."));
    }
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    Ok(if is_plain { text } else { Cow::Owned(plain(&text)) })
}

/// UTF-16 without a mark shows in the zero half of its digits.
fn zero_bytes(bytes: &[u8], parity: usize) -> usize {
    bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter().map(|&four| unit(four));
    units.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// UTF-8, with Windows-1252 for any byte that is not.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80)));
            text.push(special.unwrap_or(char::from(byte)));
        }
    }
    Cow::Owned(text)
}

fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ' '..='~' | '\n' | '\t' => plain.push(character),
            '\r' => {
                // Python's csv module on Windows ends lines with CR CR LF.
                let returns = 1 + std::iter::from_fn(|| characters.next_if_eq(&'\r')).count();
                let lines = if characters.next_if_eq(&'\n').is_some() { 1 } else { returns };
                plain.extend(std::iter::repeat_n('\n', lines));
            }
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Colours of a terminal, such as ESC [ 1 m.
            '\u{1b}' => _ = characters.find(|&end| end.is_ascii_alphabetic()),
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            '…' | '⋯' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            _ if "·•∙⋅․・□☐⬜▢◻".contains(character) => plain.push('.'),
            // The em dash stays: it may stand for two hyphens.
            '‐' | '‑' | '‒' | '–' | '―' | '−' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('='),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xFEE0)),
            _ if character.is_whitespace() => plain.push(' '),
            _ if character.is_control() => {}
            _ => plain.push(character),
        }
    }
    plain
}
