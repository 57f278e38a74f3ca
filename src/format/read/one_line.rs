//! Whole puzzles on one line: the one-line form with whatever stands beside it, and addresses.

use super::token::{Token, is_cell, is_mark};
use super::{Layout, words};
use crate::format::link::Link;
use crate::puzzle::{Puzzle, PuzzleError};

pub(super) enum Found {
    Puzzle(Puzzle),
    /// As many cells as a Tenner Grid has; its sums may follow on another line.
    Cells(Vec<Token>),
    Damaged(String),
}

pub(super) struct Findings {
    pub found: Vec<Found>,
    pub remark: Option<String>,
    /// Whether the line is a record of a table, with a solution or other fields.
    pub has_other_fields: bool,
    pub layout: Layout,
    pub solutions: usize,
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '\\' | '/' | '&' | '#')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// The puzzles on a line, if it has any, sound or not.
pub(super) fn find(text: &str) -> Option<Findings> {
    let is_address = text.contains("://") || text.contains("www.") || own_link(text).is_some();
    if !is_address {
        return runs(text, Layout::Line);
    }
    if let Some(link) = own_link(text) {
        let found = match link.parse::<Link>() {
            Ok(link) => Found::Puzzle(link.puzzle?),
            Err(error) => Found::Damaged(error.to_string()),
        };
        return Some(Findings {
            found: vec![found],
            remark: None,
            has_other_fields: false,
            layout: Layout::Link,
            solutions: 0,
        });
    }
    // After 81 digits, a full stop ends the sentence.
    let ends_in_digits = |text: &&str| text.bytes().rev().take_while(u8::is_ascii_digit).count() == 81;
    let text = text.trim_end().strip_suffix('.').filter(ends_in_digits).unwrap_or(text);
    let mut decoded = String::new();
    for (name, value) in form_urlencoded::parse(text.replace('?', "&").as_bytes()) {
        decoded.extend([&name, "=", &value, "&"]);
    }
    let mut findings = runs(&decoded, Layout::Link)?;
    // Other sites put long numbers in their addresses too.
    let is_puzzle = |found: &Found| matches!(found, Found::Puzzle(_));
    let near_81 = decoded.split(is_separator).any(|run| run.len() > 60 && run.chars().all(is_cell));
    findings.remark = None;
    (near_81 || findings.found.iter().any(is_puzzle)).then_some(findings)
}

/// The fragment of an address, if it has Gridlab's `p`.
fn own_link(text: &str) -> Option<&str> {
    text.match_indices('#').take(4).find_map(|(start, _)| {
        let fragment = text[start..].split([' ', '\t', '"', '\'', '>', ')', ']']).next()?;
        (fragment.starts_with("#p=") || fragment.contains("&p=")).then_some(fragment)
    })
}

fn runs(text: &str, layout: Layout) -> Option<Findings> {
    let (mut found, mut remark) = (Vec::new(), String::new());
    // Damage that may be to a solution or an identifier only, and then does not matter.
    let mut side_damage = None;
    let (mut rest, mut unread, mut rounded) = (text, text, 0);
    while !rest.is_empty() {
        let (run, mut after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        if let Some(item) = read_run(run, &mut after) {
            remark.extend([&unread[..unread.len() - rest.len()], " "]);
            unread = after;
            rounded += usize::from(is_rounded(run));
            match item {
                Found::Puzzle(_) => found.push(item),
                _ if run.contains(is_mark) && !is_scientific(run) => found.push(item),
                _ => side_damage = side_damage.or(Some(item)),
            }
        }
        rest = after.trim_start_matches(is_separator);
    }
    if rounded >= 2 {
        found = vec![Found::Damaged(spreadsheet_damage("rounded these digits to 15 figures"))];
    }
    let is_full = |item: &Found| matches!(item, Found::Puzzle(puzzle) if !puzzle.givens().contains(&None));
    let has_tenner =
        found.iter().any(|item| matches!(item, Found::Puzzle(puzzle) if puzzle.sums().is_some()));
    if found.iter().all(is_full) && !has_tenner {
        found.extend(side_damage);
    }
    let before = found.len();
    if found.iter().all(is_full) {
        // A full grid is its own solution.
        found.dedup_by(|a, b| matches!((a, b), (Found::Puzzle(a), Found::Puzzle(b)) if a == b));
    } else {
        found.retain(|item| !is_full(item));
    }
    if found.is_empty() {
        return None;
    }
    remark.push_str(unread);
    let has_other_fields = before > found.len() || remark.contains([',', ';', '\t']);
    let worded = remark.split([',', ';', '\t', '|']).filter(|field| field.contains(char::is_alphabetic));
    let remark = words::title(&worded.map(str::trim).collect::<Vec<_>>().join(", "));
    Some(Findings { solutions: before - found.len(), found, remark, has_other_fields, layout })
}

/// Reads one run of characters, and takes a Tenner Grid's sums off the text `after` it.
fn read_run(run: &str, after: &mut &str) -> Option<Found> {
    if is_scientific(run) {
        return Some(Found::Damaged(spreadsheet_damage(&format!("turned the digits into a number, {run}"))));
    }
    if run.len() < 15 {
        return None;
    }
    // Markdown's bold.
    let bold = run.strip_prefix("**").and_then(|run| run.strip_suffix("**"));
    let run = bold.filter(|inner| inner.len() == 81).unwrap_or(run);
    let odd = run.chars().filter(|&character| !is_cell(character)).count();
    if odd > 4 {
        return None;
    }
    if run.len() > 1000 {
        return run.contains(|c: char| c.is_ascii_digit()).then(|| wrong_length(run));
    }
    let tokens = Token::each(run, |count| count == 81 || count.is_multiple_of(10));
    let digits = tokens.iter().filter_map(|token| token.number()).count();
    let (sums, rest) = if tokens.len() == 81 { (Vec::new(), *after) } else { sums(after) };
    let has_colon = after.trim_start_matches([' ', '"']).starts_with(':');
    let sums_fit = sums.len() == 10
        && tokens.len().is_multiple_of(10)
        && sums.iter().sum::<u16>() as usize * 10 == 45 * tokens.len();
    let is_tenner = sums_fit
        || (has_colon && (sums.len() >= 2 || tokens.len().is_multiple_of(10)) && digits + sums.len() > 0);
    let is_sudoku = tokens.len() == 81 && (digits > 0 || run.starts_with('.'));
    // Three lines of 27 are read as rows.
    let is_long = digits >= 4 && tokens.len() != 27 && tokens.len() >= if odd == 0 { 25 } else { 70 };
    if !is_tenner && !is_sudoku && !is_long {
        return None;
    }
    if is_tenner {
        *after = rest;
    }
    if let Some((index, character)) = run.chars().enumerate().find(|&(_, character)| !is_cell(character)) {
        return Some(Found::Damaged(PuzzleError::Character { position: index + 1, character }.to_string()));
    }
    let digit = |token: &Token| token.number().map(|digit| digit as u8);
    let puzzle = match <[u16; 10]>::try_from(sums.as_slice()) {
        Ok(sums) if is_tenner => Puzzle::tenner(tokens.iter().map(digit).collect(), sums),
        Err(_) if is_tenner => Err(bad_sums(sums.len(), rest)),
        _ if is_sudoku => {
            Puzzle::sudoku(tokens.iter().map(|token| digit(token).filter(|&d| d != 0)).collect())
        }
        _ if tokens.len().is_multiple_of(10) && tokens.len() <= 120 => return Some(Found::Cells(tokens)),
        _ => return Some(wrong_length(run)),
    };
    Some(puzzle.map_or_else(|error| Found::Damaged(error.to_string()), Found::Puzzle))
}

/// The numbers that open `text`, and the rest of it.
fn sums(text: &str) -> (Vec<u16>, &str) {
    let (mut sums, mut rest, mut usual_gap) = (Vec::new(), text, "");
    while sums.len() < 30 {
        let start = rest.trim_start_matches(is_separator);
        let gap = &rest[..rest.len() - start.len()];
        let (field, after) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
        // After the tenth, another separator starts a remark, such as a rating.
        match Token::parse(field).number().filter(|_| sums.len() != 10 || gap == usual_gap) {
            Some(sum) => sums.push(sum),
            None => break,
        }
        (rest, usual_gap) = (after, gap);
    }
    (sums, rest)
}

fn bad_sums(count: usize, rest: &str) -> PuzzleError {
    match rest.strip_prefix([',', ':']).and_then(|rest| rest.trim_start().split(is_separator).next()) {
        Some(text) if count < 10 && !text.is_empty() => {
            PuzzleError::Sum { column: count + 1, text: text.chars().take(20).collect() }
        }
        _ => PuzzleError::SumCount(count),
    }
}

fn wrong_length(run: &str) -> Found {
    let count = run.chars().count();
    let mut message = PuzzleError::SudokuCells(count).to_string();
    if (60..81).contains(&count) && !run.starts_with('0') && !run.contains(is_mark) {
        message += " A spreadsheet may have dropped zeros from the start.";
    }
    Found::Damaged(message)
}

/// Such as `4.3E+78`. No rating or count is that large.
fn is_scientific(run: &str) -> bool {
    let Some((figures, exponent)) = run.split_once(['E', 'e']).filter(|_| run.len() < 30) else {
        return false;
    };
    figures.starts_with(|c: char| c.is_ascii_digit())
        && figures.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && (exponent.starts_with('+') || figures.contains('.'))
        && exponent.parse().is_ok_and(|exponent: u8| (19..=120).contains(&exponent))
}

/// Whether a long number has only zeros after the figures that a spreadsheet keeps.
fn is_rounded(run: &str) -> bool {
    let figures = run.trim_end_matches('0');
    run.len() > 60 && (1..=17).contains(&figures.len()) && !figures.contains(is_mark)
}

fn spreadsheet_damage(what: &str) -> String {
    format!(
        "A spreadsheet has {what}, and most of them are lost. Use the original file, or import the column as text."
    )
}
