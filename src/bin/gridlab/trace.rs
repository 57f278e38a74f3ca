//! `gridlab trace`

use std::io::{self, Write};

use gridlab::audit::log::Trace;

use crate::Outcome;
use crate::clock::CpuClock;
use crate::input::Source;
use crate::solve::SearchFlags;

/// Write Gridlab's own search as a log, to hold beside your solver's.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    search: SearchFlags,
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut trace = Trace::new(&args.source.one()?, &args.search.options(), &CpuClock)?;
    Ok(trace.try_for_each(|lines| io::stdout().write_all(lines.as_bytes()))?)
}
