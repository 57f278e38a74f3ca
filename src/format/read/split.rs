//! Splitting a line into cells, and telling a row from a rule or a title.

use super::row::{Role, Row};
use super::token::{Token, bare, is_cell, is_mark};
use super::{Layout, words};

/// No row is longer, not even a whole grid with its solution.
const MAX_ROW_BYTES: usize = 4000;

pub(super) enum Line {
    Empty,
    Rule,
    Text,
    Candidates,
    Row(Row),
}

/// What a line that is neither empty nor a comment holds.
pub(super) fn classify(text: &str, line: usize) -> Line {
    if text.len() > MAX_ROW_BYTES || text.contains("://") || words::has_figures(text) {
        return Line::Text;
    }
    // R prints `[1,]` before the first row.
    let text = &words::before_comment(text).replacen(",] ", " ", 1);
    let (label, cells) = split_label(text);
    let cells = &rows_joined(cells);
    let mut found = match separator(cells) {
        Some((separator, fields)) => from_fields(&fields, separator, line, Layout::Table),
        None => spaced(cells, line),
    };
    let Line::Row(row) = &mut found else {
        return if label.is_empty() { found } else { Line::Text };
    };
    if matches!(row.separator, None | Some('|')) && row.mark().is_none() {
        row.text = text.to_owned();
    }
    if !label.is_empty() && !apply_label(row, label) {
        return Line::Text;
    }
    found
}

/// Rows of commas may share a line, with another mark between them.
fn rows_joined(text: &str) -> String {
    let parts_rows = |mark: &char| {
        let mut commas = text.split_terminator(*mark).map(|row| row.matches(',').count());
        commas.clone().nth(2).is_some() && (commas.clone().all(|n| n == 8) || commas.all(|n| n == 9))
    };
    text.replace(".;/|: ".chars().find(parts_rows).unwrap_or(','), ",")
}

/// Takes off `Row 1:`, `Sums` or `grid =`.
fn split_label(text: &str) -> (&str, &str) {
    let letters = text.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(text.len());
    let (label, rest) = match text.split_once([':', '=']) {
        Some(parts) if !parts.0.contains([',', ';', '\t', '|']) => parts,
        _ => text.split_at(letters),
    };
    let has_mark = label.len() + rest.len() < text.len();
    let is_label = if has_mark {
        label.contains(|c: char| c.is_alphabetic() && !is_mark(c))
            || (label.trim().parse::<u8>().is_ok() && !rest.contains(':'))
    } else {
        words::names_sums(label)
    };
    // Before a separator, the label is a cell of the table.
    let is_field = rest.trim_start_matches([' ', '"']).starts_with([',', ';', '\t', '|']);
    if is_label && !is_field { (label.trim(), rest) } else { ("", text) }
}

/// False if the words and the cells are better taken for a title, as `Seed 123456789` is.
fn apply_label(row: &mut Row, label: &str) -> bool {
    if words::names_sums(label) {
        row.role = Role::of(label);
        return row.len() >= 5;
    }
    if words::names_row(label) {
        row.labelled = true;
        return row.len() >= 7;
    }
    row.title = words::title(label);
    row.len() >= 9 && (row.mark().is_some() || row.separator.is_some() || row.is_sums() || row.len() > 60)
}

fn fields(text: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    text.split(|character| {
        quoted ^= character == '"';
        character == separator && !quoted
    })
    .collect()
}

/// The separator and the fields, if the line has one cell in each.
fn separator(text: &str) -> Option<(char, Vec<&str>)> {
    let count = |separator: &char| text.matches(*separator).count();
    // On a tie the last wins: a decimal comma comes with semicolons or tabs.
    let weight = |separator: &char| count(separator) * if *separator == ',' { 2 } else { 3 };
    let separator =
        ['|', ',', '&', ';', '\t'].into_iter().max_by_key(weight).filter(|best| count(best) > 0)?;
    // The `sudoku` package of LaTeX ends each row with a stop.
    let is_latex = text.trim_start().starts_with('|') && count(&'|') == 10 && text.trim_end().ends_with("|.");
    let text = text.trim_end().strip_suffix('.').filter(|_| is_latex).unwrap_or(text);
    let mut fields = fields(text, separator);
    if fields.len() == 1 {
        // A spreadsheet has quoted the whole line.
        fields = text.split(separator).collect();
    }
    let groups = fields.iter().filter(|field| is_group(field)).count();
    let used = fields.iter().filter(|field| !bare(field).is_empty()).count();
    let are_cells = fields.iter().filter(|field| Token::parse(field).is_filled()).count() >= 9 && groups < 12;
    let are_boxes = separator == '|' && fields.len() <= 5;
    let has_few_groups = !are_boxes && (2 * groups < used || (groups <= 2 && used > 2 && fields.len() >= 9));
    (groups == 0 || has_few_groups || are_cells).then_some((separator, fields))
}

/// Whether a field is several cells, as a box of a row is: `53.` or `5 3`.
fn is_group(field: &str) -> bool {
    let field = bare(field);
    let is_float = field.contains('.') && Token::parse(field).is_filled();
    field.chars().count() >= 3 && !is_float && field.chars().all(|c| is_cell(c) || c == ' ' || c == '|')
}

/// A row of a table.
pub(super) fn from_fields(fields: &[&str], separator: char, line: usize, layout: Layout) -> Line {
    let mut tokens: Vec<Token> = fields.iter().map(|field| Token::parse(field)).collect();
    if separator == '|' {
        drop_double_bars(fields, &mut tokens);
    }
    let mut row = Row { separator: Some(separator), ..Row::new(line, layout, tokens) };
    let words = || fields.iter().map(|field| bare(field)).filter(|field| Token::parse(field).is_word());
    if row.numbers().next().is_none() && words().any(|word| word.contains(['-', '=', '+'])) {
        let has_text = words().any(|word| word.contains(char::is_alphanumeric));
        return if has_text { Line::Text } else { Line::Rule };
    }
    row.role = words().map(Role::of).max().unwrap_or(Role::Unstated);
    let first = fields.iter().map(|field| bare(field)).find(|field| !field.is_empty()).unwrap_or("");
    row.labelled = Token::parse(first).is_word() && words::names_row(first);
    let filled = row.tokens.iter().filter(|token| token.is_filled()).count();
    let among_cells = row.tokens.iter().take(9).filter(|token| token.is_word()).count();
    let is_row = match words().count() {
        0 => true,
        1 if row.labelled => row.len() >= 9 || filled > 0,
        _ if among_cells == 0 => true,
        count => filled > count + 1,
    };
    if is_row { blank_or_rule(row) } else { Line::Text }
}

/// In `| 5 | . | . || 7 |` the double bar is a border, but in `|5|||7|` it is a blank.
fn drop_double_bars(fields: &[&str], tokens: &mut Vec<Token>) {
    let is_border = |index: usize| fields[index].is_empty() && index > 0 && index + 1 < fields.len();
    let borders = (0..fields.len()).filter(|&index| is_border(index)).count();
    let is_drawn = fields.iter().any(|field| field.contains(' ') || field.starts_with(is_mark))
        || fields.iter().filter(|&&field| field == "0").count() > 1;
    let inner = fields.len().saturating_sub(2 * usize::from(fields[0].trim().is_empty()));
    if is_drawn && inner > 10 && inner >= 9 + borders {
        *tokens = (0..fields.len()).filter(|&index| !is_border(index)).map(|index| tokens[index]).collect();
    }
}

/// A row whose cells have spaces, bars or nothing between them.
fn spaced(text: &str, line: usize) -> Line {
    let mut cleaned = text.replace("[ ]", " . ").replace("e+0", "e0").replace("E+0", "e0");
    for decoration in ["\\n", "-->", "->", "→", "⇒"] {
        cleaned = if cleaned.contains(decoration) { cleaned.replace(decoration, " ") } else { cleaned };
    }
    let parts: Vec<&str> = cleaned.split(is_decoration).filter(|part| !part.is_empty()).collect();
    // Between quotes, `+` joins the strings of a program.
    let is_drawn = parts.is_empty() || (text.contains(['+', '=']) && !text.contains('"'));
    if is_drawn && !text.contains(char::is_alphanumeric) {
        return Line::Rule;
    }
    let rises = |part: &&str| part.bytes().is_sorted_by(|a, b| a < b) && part.parse::<u32>().is_ok();
    let is_uneven = parts.windows(2).any(|two| two[0].len() != two[1].len());
    let has_choices = is_uneven && parts.concat().len() > parts.len() + 1;
    if [9, 81].contains(&parts.len()) && has_choices && parts.iter().all(rises) {
        return Line::Candidates;
    }
    // Such as `6,90211,410`.
    if is_uneven && parts.len() < 7 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',')) {
        return Line::Text;
    }
    if let Some(sums) = touching_sums(text).filter(|_| is_uneven || parts.len() == 1) {
        return Line::Row(Row::new(line, Layout::Grid, sums));
    }
    let is_cells =
        |part: &&str| Token::parse(part).is_filled() || part.chars().all(is_cell) || is_mistyped(part);
    let Some(start) = parts.iter().position(is_cells) else { return Line::Text };
    // Words after a full row are a remark; words inside it are slips.
    let mut seen = 0;
    let remark = parts[start..].iter().position(|part| {
        seen += if Token::parse(part).is_filled() { 1 } else { part.len() };
        !is_cells(part) && seen - part.len() >= 9 && (part.len() > 1 || seen > 10)
    });
    let end = remark.map_or(parts.iter().rposition(is_cells).unwrap_or(start) + 1, |length| start + length);
    let mut row = Row::new(line, Layout::Grid, tokens(&parts[start..end]));
    let slips = row.tokens.iter().filter(|token| token.is_word()).count();
    if slips > 2 || ((slips > 0 || end < parts.len()) && row.len() < 8 + slips / 2) {
        return Line::Text;
    }
    row.role = Role::of(&parts[end..].join(" "));
    let is_spelled_out = end - start >= 9 && slips == 0;
    if start > 0 && !apply_label(&mut row, &parts[..start].join(" ")) && !is_spelled_out {
        return Line::Text;
    }
    blank_or_rule(row)
}

/// Ten sums in columns two characters wide, where those over 9 touch: ` 51312182018121318 6`.
fn touching_sums(text: &str) -> Option<Vec<Token>> {
    let text = Some(text.trim()).filter(|text| (19..=20).contains(&text.len()))?;
    let sum = |pair: &[u8]| match *pair {
        [ones @ b'0'..=b'9'] | [b' ', ones @ b'0'..=b'9'] => Some(ones - b'0'),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => Some(10 * (tens - b'0') + ones - b'0'),
        _ => None,
    };
    text.as_bytes().rchunks(2).rev().map(|pair| sum(pair).map(|sum| Token::Number(sum.into()))).collect()
}

fn is_decoration(character: char) -> bool {
    " \t|!+=:;,&/\\>\"'`[](){}".contains(character)
}

/// A run of cells with one stray character, such as `53..7.l..`.
fn is_mistyped(part: &str) -> bool {
    (9..=12).contains(&part.len())
        && part.chars().filter(|&character| !is_cell(character)).count() == 1
        && part.starts_with(is_cell)
}

/// Either each part is a cell, or each character is.
fn tokens(parts: &[&str]) -> Vec<Token> {
    let apart: Vec<Token> = parts.iter().map(|part| Token::parse(part)).collect();
    let is_run = |part: &&str| part.chars().all(is_cell) || is_mistyped(part);
    let all_cells = !apart.iter().any(|token| token.is_word());
    let in_threes =
        [3, 6, 9, 12, 18, 27, 54].contains(&parts.len()) && parts.iter().all(|part| part.len() == 3);
    let are_floats = parts.iter().all(|part| part.ends_with(".0")) && parts.len() >= 9;
    let is_short = parts.len() <= 2 && parts.iter().all(|part| part.len() <= 3);
    if !parts.iter().all(is_run)
        || (all_cells && (is_short || are_floats || (parts.len() >= 9 && !in_threes)))
    {
        return apart;
    }
    let joined = parts.concat();
    let fits = |count: usize| count == 9 || count == 10;
    // With `-1` for a blank, `-` is no cell of its own, even where no space sets it off.
    let minus_ones = joined.matches("-1").count();
    if minus_ones == joined.matches('-').count()
        && (minus_ones > 1 || (parts.len() >= 5 && parts.contains(&"-1")))
    {
        return Token::each(&joined.replace("-1", "."), fits);
    }
    let together = Token::each(&joined, fits);
    if all_cells && parts.len() >= 5 && !in_threes && together.len() > 10 { apart } else { together }
}

/// A row with no digit may be a row of blanks, or only look like one.
fn blank_or_rule(mut row: Row) -> Line {
    if row.labelled || row.numbers().next().is_some() {
        return Line::Row(row);
    }
    let mark = row.mark();
    let is_uniform =
        row.tokens.iter().all(|&token| token == Token::Empty || Some(token) == mark.map(Token::Blank));
    let is_long = row.len() > 40 && row.separator.is_none() && mark != Some('.');
    if mark.is_some() && (!is_uniform || row.len() < 9 || is_long) {
        return Line::Rule;
    }
    row.doubtful = !matches!(mark, Some('.' | 'n'));
    Line::Row(row)
}
