//! The results: entries and problems, with sums joined to their rows and solutions left out.

use super::halves::{Halves, Joined};
use super::row::Row;
use super::{Entry, Layout, ReadError, Reading, tenner, words};
use crate::puzzle::Puzzle;
use crate::text::thousands;

/// How many problems are listed one by one.
const MAX_PROBLEMS: usize = 10_000;

#[derive(Default)]
pub(super) struct Collector {
    entries: Vec<Entry>,
    layouts: Vec<Layout>,
    problems: Vec<ReadError>,
    unlisted_problems: usize,
    pub solutions_skipped: usize,
    halves: Halves,
    /// The best account of a file in which nothing is found.
    clue: Option<ReadError>,
    /// The line of the latest one-line entry, sound or not.
    last_listed: Option<usize>,
    /// The last line of text above the list, which files joined end to end repeat.
    header: Option<String>,
    /// A line of text straight after a one-line entry.
    suspect: Option<ReadError>,
    /// Those that another one-line entry followed at once.
    intruders: Vec<ReadError>,
}

impl Collector {
    pub(super) fn entry(&mut self, entry: Entry, layout: Layout) {
        self.settle_halves();
        self.entries.push(entry);
        self.layouts.push(layout);
    }

    /// A full grid beside one with blanks is its solution, even if a slip makes them disagree.
    pub(super) fn side_by_side(&mut self, entries: Vec<Entry>, layout: Layout) {
        let has_puzzle = entries.iter().any(|entry| !is_full(&entry.puzzle));
        for entry in entries {
            if has_puzzle && is_full(&entry.puzzle) {
                self.solutions_skipped += 1;
            } else {
                self.entry(entry, layout);
            }
        }
    }

    pub(super) fn problem(&mut self, problem: ReadError) {
        self.settle_halves();
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem);
        } else {
            self.unlisted_problems += 1;
        }
    }

    /// A few numbers that are too little to be a grid. In a list, they are a damaged entry.
    pub(super) fn stray(&mut self, problem: ReadError) {
        if self.last_listed.map(|line| line + 1) == problem.line {
            self.problem(ReadError { message: "This is too short to be a puzzle.".into(), ..problem });
        } else {
            self.clue.get_or_insert(problem);
        }
    }

    /// Notes a line of text, in case it is a damaged entry of a list rather than a heading.
    pub(super) fn text(&mut self, text: &str, line: usize) {
        if text.contains("://") {
            let message = "This address does not hold the digits of a puzzle. Copy the puzzle from its page.";
            self.clue.get_or_insert(ReadError::at(line, message));
        }
        let is_repeated_header = self.header.as_deref() == Some(text);
        if self.last_listed.is_none() {
            self.header = Some(text.to_owned());
        }
        if self.last_listed == Some(line - 1) && !is_repeated_header && !words::opens_section(text) {
            let excerpt = words::title(text).unwrap_or_else(|| text.chars().take(20).collect());
            self.suspect =
                Some(ReadError::at(line, format!("“{excerpt}” is not a puzzle. Start a remark with #.")));
        }
    }

    /// Notes a line that held a whole puzzle.
    pub(super) fn listed(&mut self, line: usize) {
        let intruder = self.suspect.take().filter(|suspect| suspect.line == Some(line - 1));
        self.intruders.extend(intruder.filter(|_| self.intruders.len() < MAX_PROBLEMS));
        self.last_listed = Some(line);
    }

    pub(super) fn awaits_sums(&self) -> bool {
        self.halves.waiting_grid().is_some_and(|rows| !are_full(rows) || self.entries.is_empty())
    }

    pub(super) fn rows_without_sums(&mut self, rows: Vec<Row>) {
        let is_named_solution = rows[0].title.as_deref().is_some_and(words::names_solution);
        let is_alone = self.halves.is_empty() && self.entries.is_empty();
        let follows_full_grid = self.halves.waiting_grid().map(are_full);
        let follows_puzzle = follows_full_grid == Some(false)
            || (self.halves.is_empty()
                && self.entries.last().is_some_and(|entry| completes_rows(&rows, &entry.puzzle)));
        if are_full(&rows) && ((is_named_solution && !is_alone) || follows_puzzle) {
            self.solutions_skipped += 1;
            return;
        }
        // The solution may come first.
        if follows_full_grid == Some(true) && !are_full(&rows) {
            self.halves.drop_waiting_grid();
            self.solutions_skipped += 1;
        }
        let joined = self.halves.add_grid(rows);
        self.take_joined(joined);
    }

    pub(super) fn sums_without_rows(&mut self, sums: Row) {
        // The sums may be repeated under a solution.
        let known = self.entries.last().and_then(|entry| entry.puzzle.sums());
        let is_repeat = self.halves.waiting_grid().is_none()
            && self.solutions_skipped > 0
            && known.is_some_and(|known| sums.numbers().eq(known.iter().copied()));
        if !is_repeat {
            let joined = self.halves.add_sums(sums);
            self.take_joined(joined);
        }
    }

    /// Something else has come, so no half need wait any longer.
    fn settle_halves(&mut self) {
        let joined = self.halves.join();
        self.take_joined(joined);
    }

    fn take_joined(&mut self, joined: Vec<Joined>) {
        // A half that came after these must go on waiting.
        let waiting = std::mem::take(&mut self.halves);
        for item in joined {
            match item {
                Ok((rows, sums)) => tenner::read(&rows, &sums, self),
                Err(problem) => self.problem(problem),
            }
        }
        self.halves = waiting;
    }

    pub(super) fn finish(mut self) -> Result<Reading, ReadError> {
        self.settle_halves();
        self.report_intruders();
        let solutions = self.solutions();
        let layout = self.layouts.iter().zip(&solutions).find(|(_, is_solution)| !**is_solution);
        let Some((&layout, _)) = layout else {
            let nothing = "No puzzle was found. A Sudoku has 9 rows of 9 cells; a Tenner Grid has rows of 10 and then their sums.";
            return Err(self
                .problems
                .into_iter()
                .next()
                .or(self.clue)
                .unwrap_or_else(|| ReadError::whole(nothing)));
        };
        let mut marks = solutions.iter();
        self.entries.retain(|_| marks.next() == Some(&false));
        if self.unlisted_problems > 0 {
            let count = thousands(self.unlisted_problems as u64);
            self.problems.push(ReadError::whole(format!("{count} more entries could not be read.")));
        }
        let solutions_skipped = self.solutions_skipped + solutions.len() - self.entries.len();
        Ok(Reading { entries: self.entries, problems: self.problems, layout, solutions_skipped })
    }

    /// Text between the entries of a list is a bad entry, unless the list gives its entries titles.
    fn report_intruders(&mut self) {
        let titled = self.entries.iter().filter(|entry| entry.title.is_some()).count();
        let starts_titled = self.entries.first().is_some_and(|entry| entry.title.is_some() && entry.line > 1);
        if self.intruders.is_empty() || (starts_titled && titled == self.entries.len()) {
            return;
        }
        let mut others = std::mem::take(&mut self.problems).into_iter().peekable();
        let mut entries = self.entries.iter_mut().peekable();
        for intruder in std::mem::take(&mut self.intruders) {
            while entries.next_if(|entry| Some(entry.line) < intruder.line).is_some() {}
            if let Some(next) = entries.peek_mut() {
                next.title.take_if(|title| intruder.message.contains(title.as_str()));
            }
            self.problems.extend(std::iter::from_fn(|| others.next_if(|other| other.line < intruder.line)));
            self.problems.push(intruder);
        }
        self.problems.extend(others);
    }

    /// Which entries are the solutions of others: next to their puzzle, or in order at the end.
    fn solutions(&self) -> Vec<bool> {
        let entries = &self.entries;
        let has_puzzle = !self.problems.is_empty() || entries.iter().any(|entry| !is_full(&entry.puzzle));
        let is_named = |entry: &Entry| entry.title.as_deref().is_some_and(words::names_solution);
        let mut unanswered = entries.iter().filter(|entry| !is_full(&entry.puzzle)).peekable();
        let mut marks: Vec<bool> = Vec::with_capacity(entries.len());
        for (index, entry) in entries.iter().enumerate() {
            let solves = |other: &Entry| {
                completes(entry.puzzle.givens(), &other.puzzle) && entry.puzzle.sums() == other.puzzle.sums()
            };
            marks.push(
                is_full(&entry.puzzle) && has_puzzle && {
                    let neighbours = &entries[index.saturating_sub(1)..entries.len().min(index + 2)];
                    unanswered.next_if(|other| solves(other)).is_some()
                        || neighbours.iter().any(solves)
                        || is_named(entry)
                },
            );
        }
        // A list of test cases may hold a full grid as a case of its own, unless each puzzle has one.
        if 2 * marks.iter().filter(|&&mark| mark).count() < entries.len() {
            for (index, mark) in marks.iter_mut().enumerate() {
                *mark &= self.layouts[index] != Layout::Line || is_named(&entries[index]);
            }
        }
        marks
    }
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.givens().contains(&None)
}

fn are_full(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.doubtful || (row.numbers().count() >= 10 && row.mark().is_none()))
}

/// Whether a full grid agrees with a puzzle's givens, but for a slip or two.
fn completes(full: &[Option<u8>], puzzle: &Puzzle) -> bool {
    let differing =
        puzzle.givens().iter().zip(full).filter(|(given, digit)| given.is_some() && given != digit);
    !is_full(puzzle) && full.len() == puzzle.givens().len() && 5 * differing.count() <= puzzle.given_count()
}

fn completes_rows(rows: &[Row], puzzle: &Puzzle) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.doubtful).collect();
    let last_ten =
        |row: &&Row| row.numbers().skip(row.numbers().count().saturating_sub(10)).collect::<Vec<_>>();
    let body = &rows[rows.len().saturating_sub(puzzle.shape().rows())..];
    completes(
        &body.iter().flat_map(last_ten).map(|digit| u8::try_from(digit).ok()).collect::<Vec<_>>(),
        puzzle,
    )
}
