//! `gridlab trace`

use std::io::{self, Write};

use gridlab::audit::log::Trace;
use gridlab::puzzle::{Model, SumTest};
use gridlab::search::Algorithm;
use gridlab::solve::SolveOptions;

use crate::Outcome;
use crate::clock::CpuClock;
use crate::input::Source;

/// Write Gridlab's own search as a log, to hold beside your solver's.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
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
    /// Go on past the first solution, and log them all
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
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut options = SolveOptions::new(args.algorithm, args.model);
    (options.time_limit, options.max_checks) = (args.time_limit, args.max_checks);
    (options.all, options.seed) = (args.all, args.seed);
    (options.sums, options.givens_in_turn) = (args.sums, args.givens_in_turn);
    let mut trace = Trace::new(&args.source.one()?, &options, &CpuClock)?;
    Ok(trace.try_for_each(|lines| io::stdout().write_all(lines.as_bytes()))?)
}
