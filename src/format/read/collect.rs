//! The results: entries and problems, with sums joined to their rows and solutions left out.

use super::halves::{Halves, Joined};
use super::row::{Role, Row};
use super::token::look_like_a_puzzle;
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
    /// The line of the latest entry or problem.
    pub last_found: usize,
    halves: Halves,
    /// The best account of a file in which nothing is found, and how many cells it is about.
    clue: Option<(usize, ReadError)>,
    /// How many one-line entries have another entry or nothing on the next line.
    untrailed: usize,
    /// The line of the latest one-line entry, sound or not.
    last_listed: Option<usize>,
    /// A line of text straight after a one-line entry.
    suspect: Option<ReadError>,
    /// Those that another one-line entry followed at once.
    intruders: Vec<ReadError>,
}

impl Collector {
    pub(super) fn entry(&mut self, entry: Entry, layout: Layout) {
        self.settle_halves();
        self.last_found = self.last_found.max(entry.line);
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
        self.last_found = self.last_found.max(problem.line.unwrap_or(0));
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem);
        } else {
            self.unlisted_problems += 1;
        }
    }

    /// Rows that could not be read are damage if they hold at least `least` cells that look like a puzzle's,
    /// or are one line in a list of puzzles. Otherwise they are other numbers.
    pub(super) fn fault(&mut self, problem: ReadError, rows: &[Row], least: usize) {
        let cells =
            rows.iter().filter(|row| row.is_plausible()).take(30).flat_map(|row| row.tokens.iter().copied());
        if cells.clone().count() >= least && look_like_a_puzzle(cells) {
            return self.problem(problem);
        }
        if matches!(rows, [row] if row.layout != Layout::Array && self.trails_an_entry(row.line)) {
            self.intruders.extend((self.intruders.len() < MAX_PROBLEMS).then(|| problem.clone()));
        }
        self.clue(problem, rows.iter().map(Row::len).sum());
    }

    /// A cause to give if no puzzle is found. The one about the most cells is kept.
    pub(super) fn clue(&mut self, problem: ReadError, cells: usize) {
        if self.clue.as_ref().is_none_or(|(most, _)| cells > *most) {
            self.clue = Some((cells, problem));
        }
    }

    fn trails_an_entry(&mut self, line: usize) -> bool {
        let trails = self.last_listed == Some(line - 1);
        self.untrailed = self.untrailed.saturating_sub(trails.into());
        trails
    }

    /// Notes a line of text, in case it is a damaged entry of a list rather than a heading.
    pub(super) fn text(&mut self, text: &str, line: usize) {
        if text.contains("://") {
            let message = "This address does not hold the digits of a puzzle. Copy the puzzle from its page.";
            self.clue(ReadError::at(line, message), 1);
        }
        if self.trails_an_entry(line) && !words::belongs_in_a_list(text) {
            let excerpt = words::title(text).unwrap_or_else(|| text.chars().take(20).collect());
            self.suspect =
                Some(ReadError::at(line, format!("“{excerpt}” is not a puzzle. Start a remark with #.")));
        }
    }

    /// Notes a line that held a whole puzzle.
    pub(super) fn listed(&mut self, line: usize) {
        let intruder = self.suspect.take().filter(|suspect| suspect.line == Some(line - 1));
        self.intruders.extend(intruder.filter(|_| self.intruders.len() < MAX_PROBLEMS));
        self.untrailed += usize::from(self.last_listed.replace(line) != Some(line));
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
            self.halves.grids.pop();
            self.solutions_skipped += 1;
        }
        let joined = self.halves.add(Some(rows), None);
        self.take_joined(joined);
    }

    pub(super) fn sums_without_rows(&mut self, sums: Row) {
        // Ten other numbers, or the sums again under a solution, must not be given to the next grid.
        let is_meant = sums.role != Role::Unstated || tenner::fits_rows(&sums);
        let may_lead = is_meant && !(self.solutions_skipped > 0 && self.repeats(std::slice::from_ref(&sums)));
        if may_lead || self.halves.waiting_grid().is_some() {
            let joined = self.halves.add(None, Some(sums));
            self.take_joined(joined);
        }
    }

    /// Whether rows show the last puzzle's sums or givens again, as a log may.
    fn repeats(&self, rows: &[Row]) -> bool {
        let Some(Entry { puzzle, .. }) = self.entries.last() else { return false };
        let numbers = || rows.iter().flat_map(Row::numbers);
        numbers().eq(puzzle.givens().iter().flatten().map(|&digit| u16::from(digit)))
            || puzzle.sums().is_some_and(|sums| numbers().eq(sums.iter().copied()))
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
                Err((_, rows)) if self.repeats(&rows) => {}
                Err((problem, rows)) if tenner::fits_rows(&rows[0]) => self.problem(problem),
                Err((problem, rows)) => self.fault(problem, &rows, 20),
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
            let cause = self.problems.into_iter().next().or(self.clue.map(|(_, clue)| clue));
            return Err(cause.unwrap_or_else(|| ReadError::whole(nothing)));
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

    /// Other lines in a list are bad entries, unless every entry has one above or below it.
    fn report_intruders(&mut self) {
        let is_titled = |entry: &Entry| entry.title.is_some() && entry.line > 1;
        if self.untrailed == 0 || self.entries.iter().all(is_titled) {
            return;
        }
        for intruder in &self.intruders {
            let next = self.entries.partition_point(|entry| Some(entry.line) < intruder.line);
            if let Some(next) = self.entries.get_mut(next) {
                next.title.take_if(|title| intruder.message.contains(title.as_str()));
            }
        }
        self.problems.append(&mut self.intruders);
        self.problems.sort_by_key(|problem| problem.line);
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
            let near = &entries[index.saturating_sub(1)..entries.len().min(index + 2)];
            let mut answers = || unanswered.next_if(|it| solves(it)).is_some() || near.iter().any(solves);
            marks.push(is_full(&entry.puzzle) && has_puzzle && (answers() || is_named(entry)));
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
    let last_ten = |row: &Row| Vec::from_iter(row.numbers().skip(row.numbers().count().max(10) - 10));
    let cells: Vec<_> = rows.iter().flat_map(last_ten).map(|digit| u8::try_from(digit).ok()).collect();
    completes(&cells[cells.len().saturating_sub(puzzle.givens().len())..], puzzle)
}
