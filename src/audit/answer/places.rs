//! Pairs whose keys are not names but places, such as `3`, `Q0`, `(0, 1)` or `A1`.

use itertools::Itertools;

use super::pairs::Pair;
use crate::audit::vocabulary::{Vocabulary, Word};

/// The pairs, and the number of the first place: 0 or 1.
pub(super) fn read<'a>(vocabulary: &Vocabulary, words: &[Word<'a>]) -> (Vec<Pair<'a>>, usize) {
    let keys = (0..words.len()).filter(|&at| is_key(vocabulary, words, at)).collect_vec();
    // A list is a grid of one row, which needs no number.
    let reading = |columns: Option<usize>| {
        let place = |at: usize| match columns {
            Some(_) => cell(words[at].text, at.checked_sub(1).map(|before| words[before].text)),
            None => Some(
                [words[at].text.trim_start_matches(|mark: char| !mark.is_ascii_digit()).parse().ok()?; 2],
            ),
        };
        let places = keys.iter().filter_map(|&at| Some((place(at)?, words[at + 1]))).collect_vec();
        let first = usize::from(places.iter().all(|(place, _)| !place.contains(&0)));
        let variable = |[row, column]: [usize; 2]| match columns {
            Some(columns) if column < columns => row.checked_mul(columns)?.checked_add(column),
            Some(_) => None,
            None => Some(column),
        };
        let pair = |(place, value): ([usize; 2], _)| {
            let variable = variable(place.map(|number| number - first))?;
            (variable < vocabulary.count()).then_some((variable, value))
        };
        (places.into_iter().filter_map(pair).collect_vec(), first)
    };
    let covered = |(pairs, _): &(Vec<Pair>, usize)| pairs.iter().unique_by(|(variable, _)| variable).count();
    let best = [None, vocabulary.columns()].into_iter().map(reading).max_by_key(covered);
    // A few such keys are more likely headings, as in `Solution 1:`.
    best.filter(|best| 2 * covered(best) > vocabulary.count()).unwrap_or_default()
}

fn is_key(vocabulary: &Vocabulary, words: &[Word], at: usize) -> bool {
    let (key, Some(value)) = (words[at], words.get(at + 1)) else { return false };
    let on_line = |place: usize| words.get(place).filter(|word| word.line == key.line);
    // A label, as in `Row 1: 5 3 4`, has more than one value after it.
    let is_value =
        |place| on_line(place).is_some_and(|word| !word.is_bound && vocabulary.is_value(word.text));
    let is_label = is_value(at + 2) && is_value(at + 3);
    // For pieces, two numbers on a line are a square.
    let is_line_of_two = at.checked_sub(1).and_then(on_line).is_none()
        && on_line(at + 1).is_some()
        && on_line(at + 2).is_none()
        && vocabulary.count() > 2
        && !vocabulary.has_pieces();
    ((key.is_bound && !is_label) || is_line_of_two) && vocabulary.is_value(value.text)
}

/// The row and column in `r0c1`, `x_0_1`, `V01` or `A2`, or in two numbers.
fn cell(key: &str, before: Option<&str>) -> Option<[usize; 2]> {
    if let Ok(column) = key.parse() {
        return Some([before?.parse().ok()?, column]);
    }
    let numbers = key.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty());
    match (key.as_bytes(), &numbers.collect_vec()[..]) {
        (_, [row, column]) => Some([row.parse().ok()?, column.parse().ok()?]),
        (_, [both]) if both.len() == 2 => Some([both[..1].parse().ok()?, both[1..].parse().ok()?]),
        ([row, _], [column]) if row.is_ascii_alphabetic() => {
            Some([usize::from(row.to_ascii_lowercase() - b'a') + 1, column.parse().ok()?])
        }
        _ => None,
    }
}
