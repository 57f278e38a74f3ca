//! Where every reader sends what it finds. Rows that follow each other are gathered into a block.

use std::mem::take;

use super::collect::Collector;
use super::one_line::{self, Findings, Found};
use super::record::{self, Header};
use super::row::{Gap, Role, Row};
use super::split::{self, Line};
use super::token::Token;
use super::{Entry, Layout, ReadError, Reading, block, words};
use crate::puzzle::{Puzzle, PuzzleError};

/// The most rows that may follow each other with no heading between: over 100,000 grids.
const MAX_BLOCK: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Sheet {
    collector: Collector,
    block: Vec<Row>,
    title: Option<String>,
    /// What the label above says of the next row.
    next_role: Option<Role>,
    header: Option<Header>,
    gap: Gap,
    empty_lines: u8,
    refusal: Option<ReadError>,
}

impl Sheet {
    /// Takes a whole line.
    pub(super) fn line(&mut self, text: &str, line: usize) {
        if text.bytes().all(|byte| byte == b' ') {
            self.empty_lines = self.empty_lines.saturating_add(1);
            return self.part(Gap::EMPTY_LINE);
        }
        let comment = words::comment(text);
        if (comment.is_none() || is_numbered_or_link(text))
            && let Some(findings) = one_line::find(text)
        {
            return self.findings(findings, line);
        }
        // A table's corner may be `#`.
        match comment.filter(|rest| !rest.trim_start_matches([' ', '"']).starts_with([',', ';', '\t', '|'])) {
            Some(comment) => self.aside(comment),
            None => self.classified(split::classify(text, line), text, line),
        }
    }

    /// Takes what shares a line with an array or a table.
    pub(super) fn fragment(&mut self, text: &str, line: usize) {
        match one_line::find(text) {
            Some(findings) => self.findings(findings, line),
            None if words::comment(text).is_some() => {}
            None => self.aside(text.split(['=', '(']).next().unwrap_or(text)),
        }
    }

    pub(super) fn classified(&mut self, found: Line, text: &str, line: usize) {
        match found {
            Line::Rule => self.part(Gap::RULE),
            Line::Row(row) => self.row(row),
            Line::Text if words::names_sums(text) => self.aside(text),
            Line::Text => {
                self.end_block();
                self.header = Header::of_names(text).or(self.header);
                self.collector.text(text, line);
                self.aside(text);
            }
        }
    }

    /// Takes a comment or a label, which names what follows but may stand inside a grid.
    pub(super) fn aside(&mut self, text: &str) {
        if words::names_sums(text) {
            self.next_role = Some(Role::of(text));
        } else if let Some(title) = words::title(text) {
            self.title = Some(title);
            self.next_role = None;
            self.part(Gap::HEADING);
        }
    }

    fn part(&mut self, gap: Gap) {
        self.gap = self.gap.and(gap);
    }

    pub(super) fn row(&mut self, mut row: Row) {
        row.gap = take(&mut self.gap);
        row.empty_lines = take(&mut self.empty_lines);
        if !row.doubtful {
            row.title = row.title.or(self.title.take());
            // Above the first row, it is a title.
            let role =
                self.next_role.take().filter(|_| !self.block.is_empty() || self.collector.awaits_sums());
            row.role = row.role.max(role.unwrap_or(Role::Unstated));
        }
        if row.len() >= 20 && self.whole_grid(&mut row) {
            return;
        }
        if self.block.len() == MAX_BLOCK {
            let message = "More than a million rows follow each other. Split the file into parts.";
            return self.refuse(ReadError::at(row.line, message));
        }
        self.block.push(row);
    }

    /// Takes a row that holds a whole grid, cell by cell; false if it is an ordinary row.
    fn whole_grid(&mut self, row: &mut Row) -> bool {
        if row.numbers().count() > 60 && row.is_numbering() {
            self.end_block();
            self.header = Header::of_numbers(row);
            return true;
        }
        if let Err(problem) = record::drop_identifier(row, self.header) {
            self.end_block();
            self.problem(problem);
            return true;
        }
        let filled = row.tokens.iter().rposition(|token| token.is_filled()).map_or(0, |last| last + 1);
        let are_sums = |cells: &[Token]| Row::new(row.line, row.layout, cells.to_vec()).is_sums();
        // Sums at the start as well are those of grids that stand side by side.
        let is_tenner = filled >= 20
            && filled.is_multiple_of(10)
            && !are_sums(&row.tokens[..10])
            && (row.layout == Layout::Array || (filled >= 30 && are_sums(&row.tokens[filled - 10..filled])));
        if is_tenner {
            row.tokens.truncate(filled);
            self.end_block();
            self.block = row.folded(10);
            self.end_block();
        } else if filled > 60 || (row.len() == 81 && filled > 0) || row.layout == Layout::Array {
            self.end_block();
            let skipped = row.tokens.iter().take_while(|token| token.is_word()).count();
            row.tokens.drain(..skipped);
            let count = filled - skipped.min(filled);
            match [81, 162].into_iter().find(|&whole| (count..=row.len()).contains(&whole)) {
                Some(whole) => {
                    row.tokens.truncate(whole);
                    block::sudoku_in_one_row(row, &mut self.collector);
                }
                None => self.problem(ReadError::at(row.line, PuzzleError::SudokuCells(count).to_string())),
            }
        } else {
            return false;
        }
        true
    }

    fn findings(&mut self, findings: Findings, line: usize) {
        self.end_block();
        let Findings { found, remark, has_other_fields, layout, solutions } = findings;
        self.collector.solutions_skipped += solutions;
        // Above a table stand the names of its columns.
        let heading = self.title.take().filter(|_| !has_other_fields);
        let title = remark.or(heading);
        for found in found {
            match found {
                Found::Puzzle(puzzle) => self.puzzle(puzzle, line, title.clone(), layout),
                Found::Damaged(message) => self.problem(ReadError::at(line, message)),
                Found::Cells(tokens) => {
                    let row = Row { title: title.clone(), ..Row::new(line, layout, tokens) };
                    self.collector.rows_without_sums(row.folded(10));
                }
            }
        }
        self.collector.listed(line);
    }

    pub(super) fn puzzle(&mut self, puzzle: Puzzle, line: usize, title: Option<String>, layout: Layout) {
        self.collector.entry(Entry { puzzle, line, title }, layout);
    }

    pub(super) fn problem(&mut self, problem: ReadError) {
        self.collector.problem(problem);
    }

    /// Drops the rows of a grid whose end is missing.
    pub(super) fn cut_short(&mut self, problem: ReadError) {
        self.block.clear();
        self.problem(problem);
    }

    /// Gives up on the whole file, which is past a limit.
    pub(super) fn refuse(&mut self, refusal: ReadError) {
        self.refusal.get_or_insert(refusal);
    }

    pub(super) fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub(super) fn end_block(&mut self) {
        if let Some((caption, line)) = block::read(take(&mut self.block), &mut self.collector) {
            self.collector.text(&caption, line);
            self.title.get_or_insert(caption);
        }
    }

    pub(super) fn finish(mut self) -> Result<Reading, ReadError> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        self.end_block();
        self.collector.finish()
    }
}

/// Whether a line that starts like a comment is `#12` and a puzzle, or the fragment of a link.
fn is_numbered_or_link(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('#') else { return false };
    let first = rest.split([' ', '\t', ':', ',']).next().unwrap_or(rest);
    (first.len() < 8 && first.parse::<u32>().is_ok()) || first.starts_with("p=") || first.contains("&p=")
}
