//! `gridlab traps`

use std::io::{self, Write};

use gridlab::audit::traps::{Trap, traps};

use crate::{Outcome, output};

/// List test problems with their answers, each of which exposes one typical bug.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    let in_words = |Trap { bug, family, symptom, problem, question, answer, .. }: &Trap| {
        let problem = problem.to_string().trim_end().replace('\n', "\n    ");
        format!(
            "{bug} ({family})\n  {question}\n    {problem}\n  The right answer:\n    {answer}\n  {symptom}\n"
        )
    };
    let text = |trap: &Trap| if args.json { output::json(trap) } else { in_words(trap) };
    Ok(traps().iter().try_for_each(|trap| writeln!(io::stdout(), "{}", text(trap)))?)
}
