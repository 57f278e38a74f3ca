//! Numbers and lists as they appear in sentences.

use std::fmt::Display;

/// `1683990` as `1,683,990`.
pub fn thousands(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 check`, `1,200 checks`: for nouns whose plural adds an s.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// A time to about three figures, in the unit that suits it: `4.21 µs`, `38.0 ms`, `2.50 s`.
pub fn duration(ms: f64) -> String {
    let (amount, unit) = match ms {
        ..0.9995 => (ms * 1000.0, "µs"),
        ..999.5 => (ms, "ms"),
        _ => (ms / 1000.0, "s"),
    };
    // In whole numbers, since the code that prints floats would add to the page's first visit.
    let rounded = |scale: f64| (amount * scale).round_ties_even() as u64;
    match (rounded(100.0), rounded(10.0)) {
        (hundredths @ ..1000, _) => format!("{}.{:02} {unit}", hundredths / 100, hundredths % 100),
        (_, tenths @ ..1000) => format!("{}.{} {unit}", tenths / 10, tenths % 10),
        _ => format!("{} {unit}", rounded(1.0)),
    }
}

/// `a`, `a and b`, `a, b and c`, with the given conjunction.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    join_with(items.into_iter().map(|item| item.to_string()).collect(), conjunction)
}

fn join_with(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut sentence = text.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// A name that is none of those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no {what} called “{name}”. {advice}")]
pub struct UnknownName {
    what: &'static str,
    name: String,
    advice: String,
}

impl UnknownName {
    pub(crate) fn new(what: &'static str, name: &str, advice: String) -> Self {
        Self { what, name: name.chars().take(40).collect(), advice }
    }
}

/// Finds the choice that displays as `name`.
pub(crate) fn choose<T: Display + Copy>(
    what: &'static str,
    name: &str,
    choices: &[T],
) -> Result<T, UnknownName> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| UnknownName::new(what, name, format!("Choose {}.", listed(choices, "or"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 108_619_463].map(thousands), ["0", "999", "1,000", "108,619,463"]);
    }

    #[test]
    fn durations_keep_three_figures_across_units() {
        assert_eq!(
            [0.00421, 0.9996, 38.0, 999.7, 125_000.0].map(duration),
            ["4.21 µs", "1.00 ms", "38.0 ms", "1.00 s", "125 s"]
        );
    }

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(listed([1], "and"), "1");
        assert_eq!(listed([1, 2, 3], "or"), "1, 2 or 3");
    }
}
