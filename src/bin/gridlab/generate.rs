//! `gridlab generate`

use std::io::{self, IsTerminal, Write};

use gridlab::deduce::Grade;
use gridlab::generate::{GenerateOptions, Generated, generate, random_seed};
use gridlab::puzzle::Kind;
use gridlab::text::counted;
use rayon::prelude::*;

use crate::{Outcome, output};

/// A long series is made and printed in batches, so that memory stays flat.
const BATCH: u32 = 256;
/// Further notes are only counted.
const NOTES_SHOWN: u64 = 3;

/// Make puzzles that have exactly one solution, and print them one a line.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// tenner or sudoku
    kind: Kind,
    /// The digit rows of a Tenner Grid, 2 to 12 [default: 5]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// How many cells to give, or a share such as 50%; 0 asks for as few as possible [default: enough for plain backtracking]
    #[arg(long, value_name = "N")]
    givens: Option<String>,
    /// easy, medium, hard or expert, instead of a number of givens
    #[arg(long, value_name = "D", conflicts_with = "givens")]
    difficulty: Option<Grade>,
    /// The first puzzle's seed, 0 to 4294967295; each further puzzle adds 1 [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Print one JSON object a line, with the solution, the seed and the difficulty
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    let seed = args.seed.map_or_else(random_seed, Ok)?;
    let mut options = GenerateOptions::default();
    (options.kind, options.rows) = (args.kind, args.rows);
    (options.difficulty, options.seed) = (args.difficulty, Some(seed));
    let options = options.with_typed_givens(args.givens.as_deref().unwrap_or_default())?;

    let mut notes = 0;
    for first in (0..args.count).step_by(BATCH as usize) {
        let indices = first..args.count.min(first.saturating_add(BATCH));
        let batch: Vec<Generated> =
            indices.into_par_iter().map(|index| generate(&options.nth(index))).collect::<Result<_, _>>()?;
        let line = |made: &Generated| if args.json { output::json(made) } else { made.puzzle.to_string() };
        io::stdout().write_all(batch.iter().map(|made| line(made) + "\n").collect::<String>().as_bytes())?;
        for (seed, note) in batch.iter().filter_map(|made| Some((made.seed, made.note.as_ref()?))) {
            notes += 1;
            if notes <= NOTES_SHOWN {
                output::note(format!("Seed {seed}: {note}"));
            }
        }
    }
    if notes > NOTES_SHOWN {
        output::note(format!("Such notes apply to {}; --json shows each.", counted(notes, "puzzle")));
    }
    if args.seed.is_none() && io::stderr().is_terminal() {
        output::note(format!("To get the same again, add --seed {seed}."));
    }
    Ok(())
}
