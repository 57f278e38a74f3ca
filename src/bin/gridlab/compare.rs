//! `gridlab compare`

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlab::compare::{Comparison, Experiment, Format, Group, Preset, Settings, Timing};
use gridlab::format::{self, ReadError, link::Link};
use gridlab::puzzle::Model;
use gridlab::search::Algorithm;
use gridlab::solve::{Clock, solve};
use indicatif::{ProgressBar, ProgressStyle};

use crate::Outcome;
use crate::clock::CpuClock;
use crate::input::{read_bytes, report_faults};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// A file of puzzles (- for standard input), a saved experiment or its link, or a kind to generate
    #[arg(value_name = "FILE|tenner|sudoku", required_unless_present = "preset")]
    source: Option<PathBuf>,
    /// Start from ready-made settings: classic, models, sudoku, growth or givens
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,
    #[command(flatten)]
    choices: Choices,
    /// table, json, csv, markdown or latex
    #[arg(long, default_value_t)]
    format: Format,
}

/// What replaces the defaults, a preset's settings or a saved experiment's.
#[derive(clap::Args, Default, PartialEq)]
struct Choices {
    /// Digit rows, 2 to 12: a number, a list (3,5,8) or a range (3-6) [default: 5]
    #[arg(long, value_name = "N")]
    rows: Option<String>,
    /// Given cells: a number, a share (50%), or a list or range of them [default: as for generate]
    #[arg(long, value_name = "N")]
    givens: Option<String>,
    /// The puzzles are those of `generate --seed S --count RUNS` [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// Puzzles of each size, 1 to 1,000 [default: 5, or all of a file]
    #[arg(long, value_name = "N")]
    runs: Option<String>,
    /// Of bt, bt-mrv, fc, fc-mrv, gac, gac-mrv and fast [default: all but fast]
    #[arg(long, alias = "algorithm", value_name = "A,B", value_delimiter = ',')]
    algorithms: Option<Vec<Algorithm>>,
    /// Of binary and alldiff [default: binary]
    #[arg(long, alias = "model", value_name = "M,N", value_delimiter = ',')]
    models: Option<Vec<Model>>,
    /// Stop a run after this much CPU time [default: 10; less for BT and FC under alldiff]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Stop a run after this many consistency checks
    #[arg(long, value_name = "N")]
    max_checks: Option<String>,
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut settings = args.preset.map(Preset::settings).unwrap_or_default();
    let mut problems = Vec::new();
    let mut saved = None;
    match args.source.as_deref().map(open).transpose()? {
        Some(Source::Kind(kind)) => (settings.kind, settings.groups) = (kind, Vec::new()),
        Some(Source::List(list, unread)) => (settings.groups, problems) = (vec![list], unread),
        Some(Source::Saved(experiment)) if args.preset.is_some() => {
            settings.groups = experiment.groups().to_vec()
        }
        Some(Source::Saved(experiment)) => (settings, saved) = (experiment.settings(), Some(experiment)),
        None => {}
    }
    let (experiment, notes) = match saved {
        Some(experiment) if args.choices == Choices::default() => (experiment, Vec::new()),
        _ => prepare(&args.choices.applied_to(settings))?,
    };

    let mut comparison = Comparison::new(experiment, Timing::Cpu).with_notes(notes);
    let jobs = comparison.unfinished();
    let bar = progress_bar("Running", jobs.len());
    for job in jobs {
        bar.set_message(format!("{} ({})", job.options.algorithm, job.options.model));
        comparison.record(job.index, solve(&job.puzzle, &job.options, &WarmClock));
        bar.inc(1);
    }
    bar.finish_and_clear();
    io::stdout().write_all(comparison.export(args.format).as_bytes())?;
    report_faults(&problems)
}

enum Source {
    Kind(gridlab::puzzle::Kind),
    List(Group, Vec<ReadError>),
    Saved(Experiment),
}

fn open(source: &Path) -> Outcome<Source> {
    let text = source.to_string_lossy();
    if let Ok(kind) = text.parse() {
        return Ok(Source::Kind(kind));
    }
    if text.contains('#')
        && text.contains("experiment=")
        && let Some(payload) = text.parse::<Link>()?.extra.get("experiment")
    {
        return Ok(Source::Saved(Experiment::from_payload(payload)?));
    }
    let bytes = read_bytes(source)?;
    if let Some(experiment) =
        Experiment::from_file(&bytes).or_else(|| Experiment::from_file(&unread_end(source, &bytes)?))
    {
        return Ok(Source::Saved(experiment?));
    }
    let reading = format::read(&bytes)?;
    let name =
        source.file_name().filter(|&name| name != "-").map_or("input".into(), |name| name.to_string_lossy());
    Ok(Source::List(Group::from_reading(name, &reading), reading.problems))
}

/// The end of a file that was too long to read whole. Older exports have their experiment there.
fn unread_end(path: &Path, start: &[u8]) -> Option<Vec<u8>> {
    let mut file = (start.len() > format::MAX_BYTES).then(|| File::open(path))?.ok()?;
    file.seek(SeekFrom::End(-(Experiment::FILE_END as i64))).ok()?;
    let mut end = vec![0; Experiment::FILE_END];
    file.read_exact(&mut end).ok().map(|()| end)
}

impl Choices {
    fn applied_to(self, mut settings: Settings) -> Settings {
        if !settings.groups.is_empty()
            && (self.rows.is_some() || self.givens.is_some() || self.seed.is_some())
        {
            crate::output::note(
                "These puzzles are not generated, so --rows, --givens and --seed are ignored.",
            );
        }
        settings.rows = self.rows.unwrap_or(settings.rows);
        settings.givens = self.givens.unwrap_or(settings.givens);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.runs = self.runs.unwrap_or(settings.runs);
        settings.algorithms = self.algorithms.unwrap_or(settings.algorithms);
        settings.models = self.models.unwrap_or(settings.models);
        settings.time_limit = self.time_limit.map_or(settings.time_limit, |seconds| seconds.to_string());
        settings.max_checks = self.max_checks.unwrap_or(settings.max_checks);
        settings
    }
}

fn prepare(settings: &Settings) -> Outcome<(Experiment, Vec<String>)> {
    let mut draft = settings.draft()?;
    let bar = progress_bar("Generating", draft.remaining());
    while draft.remaining() > 0 {
        draft.advance()?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    let notes = draft.notes();
    for note in &notes {
        crate::output::note(note);
    }
    Ok((draft.finish()?, notes))
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(verb: &'static str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {human_pos}/{human_len} {elapsed} {msg}");
    let style = style.expect("the template is well formed").progress_chars("=> ");
    let bar = ProgressBar::new(length as u64).with_style(style).with_prefix(verb);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// CPU time, with very short solves repeated: otherwise whoever goes first pays for cold caches.
struct WarmClock;

impl Clock for WarmClock {
    fn now_ms(&self) -> f64 {
        CpuClock.now_ms()
    }

    fn reliable_span_ms(&self) -> f64 {
        CpuClock.reliable_span_ms().max(0.2)
    }
}
