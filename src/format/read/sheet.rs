//! Where every reader sends what it finds. Rows that follow each other are gathered into a block.

use std::mem::take;
use std::slice::from_ref;

use super::collect::Collector;
use super::record::{self, Header};
use super::row::{Gap, Role, Row};
use super::split::Line;
use super::token::Token;
use super::{Layout, ReadError, Reading, block, cells, columns, words};
use crate::format::escape;

/// The most lines that may follow each other with no puzzle among them.
const MAX_BARREN_LINES: usize = 1_000_000;
/// A block is read in parts from this many rows on. Lists with 9 to 13 rows a grid all have a boundary there.
const LONG_BLOCK: usize = 25_740;

#[derive(Default)]
pub(super) struct Sheet {
    pub collector: Collector,
    block: Vec<Row>,
    pub title: Option<String>,
    stated_rows: Option<usize>,
    /// What the label above says of the next row.
    next_role: Option<Role>,
    header: Option<Header>,
    gap: Gap,
    empty_lines: u8,
    /// Set to give up on the whole file, which is past a limit.
    pub refusal: Option<ReadError>,
}

impl Sheet {
    pub(super) fn classified(&mut self, found: Line, text: &str, line: usize) {
        match found {
            Line::Empty => {
                self.empty_lines = self.empty_lines.saturating_add(1);
                self.part(Gap::EMPTY_LINE);
            }
            Line::Rule => self.part(Gap::RULE),
            Line::Row(row) => self.row(row),
            Line::Candidates => self.collector.clue(ReadError::at(line, columns::CANDIDATES), 729),
            Line::Text if words::names_sums(text) => self.heading(words::title(text)),
            Line::Text => {
                self.end_block();
                self.header = record::header(text).or(self.header);
                self.collector.text(text, line);
                self.empty_lines = 0;
                if !words::names_columns(text) {
                    self.heading(words::title(text));
                    self.stated_rows = self.title.as_deref().and_then(words::stated_rows);
                }
            }
        }
    }

    /// Takes a comment or a label, which names what follows but may stand inside a grid.
    pub(super) fn heading(&mut self, title: Option<String>) {
        let Some(title) = title else { return };
        self.next_role = words::names_sums(&title).then(|| Role::of(&title));
        if self.next_role.is_some() {
            self.title.get_or_insert(title);
        } else {
            (self.title, self.stated_rows) = (Some(title), None);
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
            let is_markdown = row.separator == Some('|');
            let unescaped = |title: String| if is_markdown { escape::from_markdown(&title) } else { title };
            row.title = row.title.or(self.title.take().map(unescaped));
            row.stated_rows = self.stated_rows.take();
            // Above a first row of digits, it is a title.
            let may_be_sums = !self.block.is_empty() || self.collector.awaits_sums() || row.is_sums();
            row.role = row.role.max(self.next_role.take().filter(|_| may_be_sums).unwrap_or_default());
        }
        if row.len() >= 20 && self.whole_grid(&mut row) {
            return;
        }
        let is_array = |row: &Row| row.layout == Layout::Array;
        let is_other = |last: &Row| is_array(last) != is_array(&row) && row.gap > Gap::NONE;
        let is_long = self.block.len() >= LONG_BLOCK;
        if self.block.last().is_some_and(is_other) || (is_long && self.may_cut_above(&row)) {
            self.end_block();
        }
        // Only padding and remarks lie further out.
        row.tokens.truncate(100);
        row.tokens.shrink_to_fit();
        self.block.push(row);
    }

    /// Whether a long block can be cut above `row`, going by the sums, the gaps or else the count.
    fn may_cut_above(&self, row: &Row) -> bool {
        let recent = &self.block[self.block.len() - 13..];
        if recent.iter().any(Row::is_sums) {
            return if self.block[0].is_sums() { row } else { &recent[12] }.is_sums();
        }
        let is_even = row.gap >= recent.iter().map(|above| above.gap).max().unwrap_or_default();
        recent[5..].iter().all(|above| above.gap < row.gap)
            || (is_even && self.block.len().is_multiple_of(LONG_BLOCK))
    }

    /// Takes a row that holds a whole grid, cell by cell; false if it is an ordinary row.
    fn whole_grid(&mut self, row: &mut Row) -> bool {
        if row.numbers().count() > 60 && row.is_numbering() {
            self.end_block();
            self.header = row.start().map(|leading| (row.len(), leading));
            return true;
        }
        if let Err(problem) = record::drop_identifier(row, self.header) {
            self.end_block();
            self.collector.problem(problem);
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
            self.block = row.folded();
            self.end_block();
        } else if filled > 60 || (row.len() == 81 && filled > 0) || row.layout == Layout::Array {
            self.end_block();
            let skipped = row.tokens.iter().take_while(|token| token.is_word()).count();
            row.tokens.drain(..skipped);
            let count = filled - skipped.min(filled);
            let whole = [81, 162].into_iter().find(|&whole| (count..=row.len()).contains(&whole));
            row.tokens.truncate(whole.unwrap_or(count));
            let triples = cells::triples(from_ref(row)).and_then(Result::ok);
            block::sudoku_in_one_row(triples.as_ref().unwrap_or(row), &mut self.collector);
        } else {
            return false;
        }
        true
    }

    /// Drops the rows of a grid whose end is missing.
    pub(super) fn cut_short(&mut self, message: &str, last: Row) {
        let problem = ReadError::at(last.line, message);
        self.block.push(last);
        self.collector.fault(problem, &take(&mut self.block), 20);
    }

    /// Whether reading should go on, now that it has come to `line`.
    pub(super) fn goes_on(&mut self, line: usize) -> bool {
        if line.saturating_sub(self.collector.last_found) > MAX_BARREN_LINES {
            self.refusal = Some(ReadError::at(line, "The limit is a million lines with no puzzle."));
        }
        self.refusal.is_none()
    }

    pub(super) fn end_block(&mut self) {
        let rows = take(&mut self.block);
        if let Some((caption, line)) = block::read(rows, self.empty_lines, &mut self.collector) {
            self.collector.text(&caption, line);
            self.stated_rows = words::stated_rows(&caption);
            self.title.get_or_insert(caption);
        }
    }

    pub(super) fn finish(mut self) -> Result<Reading, ReadError> {
        self.refusal.take().map_or(Ok(()), Err)?;
        self.end_block();
        self.collector.finish()
    }
}
