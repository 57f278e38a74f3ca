//! `gridlab check`

use std::path::PathBuf;

use gridlab::explain::{self, Ambiguity, Explanation};
use gridlab::fast::{self, Check};
use gridlab::puzzle::Shape;
use serde::Serialize;

use crate::{Outcome, input, output};

/// Say whether each puzzle of a file has no solution, exactly one, or several.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// One puzzle or many, in any usual layout; - is standard input
    file: PathBuf,
    /// Say why there is no solution or several, and what would mend it
    #[arg(long)]
    explain: bool,
    /// Count the solutions, up to LIMIT [default: 1000000]
    #[arg(long, value_name = "LIMIT", num_args = 0..=1, default_missing_value = "1000000",
          value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer<'a> {
    #[serde(flatten)]
    check: Check,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(flatten)]
    count: Option<explain::SolutionCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Explanation>,
}

pub(crate) fn run(args: Args) -> Outcome {
    input::answer_each(&args.file, |entry| {
        let answer = Answer {
            check: fast::check(&entry.puzzle),
            line: entry.line,
            title: entry.title.as_deref(),
            count: args.count.map(|limit| explain::count(&entry.puzzle, limit)),
            explanation: args.explain.then(|| explain::explain(&entry.puzzle)),
        };
        if args.json { output::json(&answer) } else { in_words(&answer) }
    })
}

/// One line with the puzzle and its verdict, and under it any explanation.
fn in_words(Answer { check, count, explanation, .. }: &Answer) -> String {
    let mut text = format!("{}  {}", check.puzzle, check.solutions);
    if let Some(count) = count {
        text += &format!(" ({count})");
    }
    if let Some(detail) = check.solution.as_ref().or(check.reason.as_ref().filter(|_| explanation.is_none()))
    {
        text += &format!("  {detail}");
    }
    if let Some(explanation) = explanation {
        text.extend(explanation.sentences.iter().map(|sentence| format!("\n  {sentence}")));
        text.extend(explanation.ambiguity.as_ref().map(|two| side_by_side(two, check.puzzle.shape())));
    }
    text
}

/// Two solutions, with their differences in brackets.
fn side_by_side(two: &Ambiguity, shape: Shape) -> String {
    let row = |digits: &str, row: usize| -> String {
        let cells = digits.chars().enumerate().skip(row * shape.columns()).take(shape.columns());
        let marked = |(cell, digit)| {
            if two.differences.contains(&cell) { format!("[{digit}]") } else { format!(" {digit} ") }
        };
        cells.map(marked).collect()
    };
    let line = |index| format!("\n  {}     {}", row(&two.first, index), row(&two.second, index).trim_end());
    (0..shape.rows()).map(line).collect()
}
