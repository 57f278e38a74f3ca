//! Answers that say which variable each value is for: `WA=red`, dicts, JSON objects, a table with a header.

use itertools::Itertools;

use super::read::{SEVERAL, Words};
use crate::audit::vocabulary::{Vocabulary, Word, number};
use crate::csp::Variable;
use crate::puzzle::ProblemError;
use crate::puzzle::layout::quoted;
use crate::text::listed;

type Pair<'a> = (Variable, Word<'a>);

/// The values, with notes on how they were read. `None` if the text names no variable.
pub(super) fn read<'a>(
    vocabulary: &Vocabulary,
    words: &[Word<'a>],
) -> Result<Option<(Words<'a>, Vec<String>)>, ProblemError> {
    let mut notes = Vec::new();
    let mut pairs = under_header(vocabulary, words).unwrap_or_else(|| by_name(vocabulary, words));
    let (placed, first) = by_place(vocabulary, words);
    // Q0 to Q7 are not Q1 to Q8 less one.
    if placed.len() > pairs.len() && (pairs.is_empty() || first == 0) {
        notes.push(format!("The keys were read as places, counted from {first}."));
        pairs = placed;
    } else {
        let is_stray = |key: &&Word| key.is_bound && vocabulary.variable(key.text).is_none();
        let keys = words
            .iter()
            .tuple_windows()
            .filter(|(key, value)| is_stray(key) && !value.is_bound && vocabulary.is_value(value.text));
        let strays = listed(keys.map(|(key, _)| quoted(key.text)).unique().take(6), "and");
        notes.extend(
            (!strays.is_empty()).then(|| format!("Passed over, as no name of this problem: {strays}.")),
        );
    }
    if pairs.is_empty() {
        return Ok(None);
    }
    let (mut values, mut filled): (Words, usize) = (vec![None; vocabulary.count()], 0);
    for (variable, word) in pairs {
        if filled == values.len() {
            (values, filled) = (vec![None; filled], 0);
            notes.push(SEVERAL.into());
        }
        match values[variable].replace(word.text) {
            None => filled += 1,
            Some(earlier) if earlier == word.text => {}
            Some(earlier) => {
                let (name, earlier, later) =
                    (vocabulary.statement.name(variable), quoted(earlier), quoted(word.text));
                let message =
                    format!("{name} has two values, {earlier} and {later}. Keep the final answer alone.");
                return Err(ProblemError::new(message).on_line(word.line));
            }
        }
    }
    notes.dedup();
    Ok(Some((values, notes)))
}

/// A line of names above a line of values.
fn under_header<'a>(vocabulary: &Vocabulary, words: &[Word<'a>]) -> Option<Vec<Pair<'a>>> {
    words.chunk_by(|a, b| a.line == b.line).tuple_windows().find_map(|(header, row)| {
        let name = |word: &Word| vocabulary.variable(word.text).filter(|_| number(word.text).is_none());
        let variables: Vec<Variable> = header.iter().map(name).collect::<Option<_>>()?;
        (row.len() == header.len() && row.len() > 1)
            .then(|| variables.into_iter().zip(row.iter().copied()).collect())
    })
}

fn by_name<'a>(vocabulary: &Vocabulary, words: &[Word<'a>]) -> Vec<Pair<'a>> {
    let is_filler = |word: &&Word| {
        matches!(word.text, "is" | "value")
            && vocabulary.variable(word.text).is_none()
            && !vocabulary.is_value(word.text)
    };
    let words: Vec<&Word> = words.iter().filter(|word| !is_filler(word)).collect();
    let (mut pairs, mut rest) = (Vec::new(), &words[..]);
    while let [key, value, after @ ..] = rest {
        let is_pair = if key.is_bound {
            !value.is_bound && (key.line == value.line || vocabulary.is_value(value.text))
        } else {
            // Where names are numbers too, a list of values would pass for pairs.
            vocabulary.is_value(value.text) && (number(key.text).is_none() || number(value.text).is_none())
        };
        match vocabulary.variable(key.text).filter(|_| is_pair) {
            Some(variable) => {
                pairs.push((variable, **value));
                rest = after;
            }
            None => rest = &rest[1..],
        }
    }
    pairs
}

/// Pairs whose keys are places, such as `3`, `Q0`, `(0, 1)` or `A1`, and the number of the first place.
fn by_place<'a>(vocabulary: &Vocabulary, words: &[Word<'a>]) -> (Vec<Pair<'a>>, usize) {
    let columns = vocabulary.columns();
    let key = |at: usize| {
        let (key, value) = (words[at], *words.get(at + 1)?);
        // A label, as in `Row 1: 5 3 4`, has more than one value after it.
        let follows = |step| words.get(at + step).filter(|next: &&Word| next.line == value.line);
        let is_label = (2..=3)
            .all(|step| follows(step).is_some_and(|next| !next.is_bound && vocabulary.is_value(next.text)));
        (key.is_bound && !is_label && vocabulary.is_value(value.text)).then_some(())?;
        let place = match columns {
            Some(_) => cell(key.text, at.checked_sub(1).map(|before| words[before].text))?,
            None => [key.text.trim_start_matches(|mark: char| !mark.is_ascii_digit()).parse().ok()?; 2],
        };
        Some((place, value))
    };
    let keys: Vec<([usize; 2], Word)> = (0..words.len()).filter_map(key).collect();
    let first = usize::from(keys.iter().all(|(place, _)| !place.contains(&0)));
    let variable = |[row, column]: [usize; 2]| match columns {
        Some(columns) if column - first < columns => {
            (row - first).checked_mul(columns)?.checked_add(column - first)
        }
        Some(_) => None,
        None => Some(row - first),
    };
    let pair =
        |(place, value)| Some((variable(place).filter(|&variable| variable < vocabulary.count())?, value));
    let pairs: Vec<Pair> = keys.into_iter().filter_map(pair).collect();
    // One such key is more likely a heading, as in `Solution 1:`.
    (if 2 * pairs.len() > vocabulary.count() { pairs } else { Vec::new() }, first)
}

/// The row and column in `r0c1`, `x_0_1`, `V01` or `A2`, or in two numbers.
fn cell(key: &str, before: Option<&str>) -> Option<[usize; 2]> {
    if let Ok(column) = key.parse() {
        return Some([before?.parse().ok()?, column]);
    }
    let numbers: Vec<&str> =
        key.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    match (key.as_bytes(), &numbers[..]) {
        (_, [row, column]) => Some([row.parse().ok()?, column.parse().ok()?]),
        (_, [both]) if both.len() == 2 => Some([both[..1].parse().ok()?, both[1..].parse().ok()?]),
        ([row, _], [column]) if row.is_ascii_alphabetic() => {
            Some([usize::from(row.to_ascii_lowercase() - b'a') + 1, column.parse().ok()?])
        }
        _ => None,
    }
}
