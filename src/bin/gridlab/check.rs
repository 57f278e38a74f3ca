//! `gridlab check`

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use gridlab::explain::{self, Ambiguity, Explanation};
use gridlab::fast::{self, Check};
use gridlab::format::Entry;
use gridlab::puzzle::Shape;
use gridlab::solve::{Deadline, OutOfTime, SolveOptions};
use gridlab::text::counted;
use serde::Serialize;

use crate::clock::CpuClock;
use crate::{Outcome, input, output};

/// Say whether each puzzle of a file has no solution, exactly one, or several.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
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
    /// Give a puzzle up after this much CPU time
    #[arg(long, value_name = "SECONDS", default_value_t = SolveOptions::default().time_limit)]
    time_limit: f64,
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
    let mut limits = SolveOptions::default();
    limits.time_limit = args.time_limit;
    limits.validate()?;
    let undecided = AtomicU64::new(0);
    input::answer_each(&args.file, |entry| match answer(entry, &args) {
        Ok(answer) => Some(if args.json { output::json(&answer) } else { in_words(&answer) }),
        Err(out_of_time) => {
            eprintln!("gridlab: Line {}: {out_of_time}", entry.line);
            undecided.fetch_add(1, Ordering::Relaxed);
            None
        }
    })?;
    match undecided.into_inner() {
        0 => Ok(()),
        count => {
            Err(format!("{} got no answer. Try a longer --time-limit.", counted(count, "puzzle")).into())
        }
    }
}

fn answer<'a>(entry: &'a Entry, args: &Args) -> Result<Answer<'a>, OutOfTime> {
    let mut deadline = Deadline::new(&CpuClock, args.time_limit);
    Ok(Answer {
        check: fast::check_while(&entry.puzzle, || deadline.poll())?,
        line: entry.line,
        title: entry.title.as_deref(),
        count: args
            .count
            .map(|limit| explain::count(&entry.puzzle, limit, || deadline.poll()))
            .transpose()?,
        explanation: args.explain.then(|| explain::explain(&entry.puzzle)),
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
