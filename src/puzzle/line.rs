//! The one-line form: the cells row by row, `.` for a blank; a Tenner Grid adds `:` and its sums.
//!
//! This is the strict form that Gridlab writes. `format` reads what people write.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Puzzle, PuzzleError, Sums};
use crate::csp::Value;

/// Cells as digits, with `.` for a blank.
pub fn cells_to_string(cells: &[Option<Value>]) -> String {
    ascii(cells.iter().map(|cell| cell.map_or(b'.', character_of)).collect())
}

/// A full grid as digits.
pub fn digits_to_string(digits: &[Value]) -> String {
    ascii(digits.iter().copied().map(character_of).collect())
}

fn character_of(digit: Value) -> u8 {
    if digit <= 9 { b'0' + digit } else { b'?' }
}

/// By bytes: an easy Sudoku is solved about as fast as a string is built a character at a time.
fn ascii(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("digits and dots are ASCII")
}

/// The inverse of [`cells_to_string`].
pub fn parse_cells(text: &str) -> Result<Vec<Option<Value>>, PuzzleError> {
    parse_cells_from(text, 0)
}

/// Digits below `lowest` are blanks too.
fn parse_cells_from(text: &str, lowest: Value) -> Result<Vec<Option<Value>>, PuzzleError> {
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    if let Some(index) = text.bytes().position(|byte| !is_cell(byte)) {
        let character = text[index..].chars().next().unwrap_or_default();
        return Err(PuzzleError::Character { position: index + 1, character });
    }
    Ok(text.bytes().map(|byte| (byte >= b'0' + lowest).then_some(byte.wrapping_sub(b'0'))).collect())
}

fn parse_sums(text: &str) -> Result<Sums, PuzzleError> {
    let fields: Vec<&str> = text.split_terminator(',').map(str::trim).collect();
    let mut sums = Sums::default();
    if fields.len() != sums.len() {
        return Err(PuzzleError::SumCount(fields.len()));
    }
    for (index, field) in fields.into_iter().enumerate() {
        let unreadable = |_| PuzzleError::Sum { column: index + 1, text: field.chars().take(20).collect() };
        sums[index] = field.parse().map_err(unreadable)?;
    }
    Ok(sums)
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    /// In a Sudoku, `0` is a blank too.
    fn from_str(line: &str) -> Result<Self, PuzzleError> {
        match line.trim().split_once(':') {
            Some((cells, sums)) => Self::tenner(parse_cells(cells)?, parse_sums(sums)?),
            None => Self::sudoku(parse_cells_from(line.trim(), 1)?),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&cells_to_string(&self.givens))?;
        for (column, sum) in self.sums.iter().flatten().enumerate() {
            f.write_char(if column == 0 { ':' } else { ',' })?;
            write!(f, "{sum}")?;
        }
        Ok(())
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
