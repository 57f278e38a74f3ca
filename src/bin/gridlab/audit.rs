//! `gridlab audit`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridlab::audit::log::{Audit, MAX_LOG_BYTES, audit};
use gridlab::search::Algorithm;
use gridlab::text::thousands;

use crate::input::{Source, read_up_to};
use crate::{Outcome, output};

/// Replay your solver's log against the rules, and find the first line that proves a fault.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// Lines such as "assign r1c1 4", "undo r1c1" and "solved", amid any other output; - is standard input
    log: PathBuf,
    /// Also say where the log differs from this algorithm, such as fc-mrv
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.source.file == Path::new("-") && args.log == Path::new("-") {
        return Err("The problem and the log cannot both come from standard input.".into());
    }
    let audit = audit(&args.source.one()?, &read_up_to(&args.log, MAX_LOG_BYTES)?, args.algorithm)?;
    let text = if args.json { output::json(&audit) } else { report(&audit) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn report(audit: &Audit) -> String {
    let mut lines = match audit.line.zip(audit.cause) {
        None => vec![format!("Sound. {}", audit.sentence)],
        Some((line, cause)) => {
            let mut lines =
                vec![format!("Faulty at line {} ({cause}).", thousands(line.into())), audit.sentence.clone()];
            lines.extend(audit.scene.excerpt.iter().map(|(number, text)| {
                format!("{} {number:>7}  {text}", if *number == audit.scene.line { '>' } else { ' ' })
            }));
            lines.push(format!("The board then:\n{}", audit.scene.in_words));
            lines
        }
    };
    lines.extend(audit.notes.iter().map(|note| format!("Note: {note}")));
    lines.join("\n")
}
