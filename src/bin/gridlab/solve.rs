//! `gridlab solve`

use std::path::PathBuf;

use gridlab::format::{self, Form};
use gridlab::puzzle::{Model, SumTest, parse_cells};
use gridlab::search::Algorithm;
use gridlab::solve::{Run, SolveOptions, Status, solve};
use gridlab::text::{counted, duration};

use crate::clock::CpuClock;
use crate::{Outcome, input, output};

/// Solve each puzzle of a file, and count the work.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// One puzzle or many, in any usual layout; - is standard input
    file: PathBuf,
    #[arg(long, default_value_t, help = Algorithm::naming())]
    algorithm: Algorithm,
    /// binary or alldiff
    #[arg(long, default_value_t)]
    model: Model,
    /// Stop a search after this much CPU time
    #[arg(long, value_name = "SECONDS", default_value_t = SolveOptions::default().time_limit)]
    time_limit: f64,
    /// Stop a search after this many consistency checks
    #[arg(long, value_name = "N")]
    max_checks: Option<u64>,
    /// Go on past the first solution, and count them all
    #[arg(long)]
    all: bool,
    /// The seed of min-conflicts
    #[arg(long, default_value_t = SolveOptions::default().seed)]
    seed: u32,
    /// When a Tenner Grid's sums are tested: full, early or last-row
    #[arg(long, default_value_t)]
    sums: SumTest,
    /// Let the search assign each given in its turn, as a variable with one value
    #[arg(long)]
    givens_in_turn: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut options = SolveOptions::new(args.algorithm, args.model);
    (options.time_limit, options.max_checks) = (args.time_limit, args.max_checks);
    (options.all, options.seed) = (args.all, args.seed);
    (options.sums, options.givens_in_turn) = (args.sums, args.givens_in_turn);
    options.validate()?;
    options.idle_limit().into_iter().for_each(output::note);
    input::answer_each(&args.file, |entry| {
        let run = solve(&entry.puzzle, &options, &CpuClock);
        Some(if args.json {
            output::json(&run)
        } else {
            format!("{}\n{}{}\n", run.puzzle, solution_grid(&run).unwrap_or_default(), summary(&run))
        })
    })
}

/// The solution as a text grid with a line end.
pub(crate) fn solution_grid(run: &Run) -> Option<String> {
    let solved = run.puzzle.with_givens(parse_cells(run.solution.as_ref()?).ok()?).ok()?;
    Some(format!("{}\n", format::write(&solved, Form::Grid).trim_end()))
}

/// How the run ended and what it cost, on one line.
pub(crate) fn summary(run: &Run) -> String {
    let nodes = format!("{} (nodes visited)", counted(run.assignments, "assignment"));
    let work = match run.checks {
        Some(checks) => format!("{} and {nodes}", counted(checks, "check")),
        None => nodes,
    };
    let ending = match run.status {
        Status::Solved => "solved after",
        Status::Unsolvable => "no solution, after",
        Status::Stopped => "stopped after",
    };
    let reason = run.reason.as_ref().map(|reason| format!(" {reason}")).unwrap_or_default();
    format!("{}, {}: {ending} {work}, in {} of CPU time.{reason}", run.algorithm, run.model, duration(run.ms))
}
