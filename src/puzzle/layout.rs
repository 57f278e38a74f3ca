//! What the readers of course files have in common.

use serde::Deserialize;

use super::{Problem, ProblemError};

/// One way in which courses write a family's problems down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Words that can follow “Read as”, such as `a DIMACS graph`.
    pub(crate) name: &'static str,
    /// Gets plain text with `\n` for every line end. Every file is shown to it, so it must say `None`
    /// quickly to those that are not in this layout.
    pub(crate) read: fn(&str, &ReadOptions) -> Option<Findings>,
}

/// Each problem of a file, or why it could not be read.
pub(crate) type Findings = Vec<Result<Found, ProblemError>>;

/// What a file may leave unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    /// How many colours a graph is to be coloured with.
    pub colours: Option<usize>,
}

/// A problem and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// It is well formed, but may break the rules.
    pub problem: Problem,
    /// Its first line, counted from 1.
    pub line: usize,
    /// The heading above it or the remark beside it. This is the user's text: escape it.
    pub title: Option<String>,
}

impl Found {
    /// What was read from `line` on, without a title. A fault that names no line gets that one.
    pub(crate) fn at(line: usize, read: Result<Problem, ProblemError>) -> Result<Self, ProblemError> {
        read.map(|problem| Self { problem, line, title: None }).map_err(|error| error.on_line(line))
    }
}

/// The lines that hold more than a comment, trimmed and without it, and their numbers from 1.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().map(|line| {
        let code = line.split(['#', '%']).next().unwrap_or_default();
        code.split("//").next().unwrap_or_default().trim()
    });
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// A user's word in quotation marks, cut to a length that suits a message.
pub(crate) fn quoted(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    format!("“{start}{}”", if start.len() < word.len() { "…" } else { "" })
}

/// A word as a whole number from `low` to `high`. `what` opens the sentence that refuses it.
pub(crate) fn number_in(word: &str, low: usize, high: usize, what: &str) -> Result<usize, ProblemError> {
    word.trim().parse().ok().filter(|number| (low..=high).contains(number)).ok_or_else(|| {
        let high = crate::text::thousands(high as u64);
        ProblemError::new(format!("{what} must be from {low} to {high}, not {}.", quoted(word)))
    })
}
