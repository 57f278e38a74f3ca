//! What the text around a grid says: labels, titles and dates.

use super::token::Token;
use crate::format::escape;

const MAX_TITLE: usize = 80;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn starts_with_any(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|it| word.get(..it.len()).is_some_and(|head| head.eq_ignore_ascii_case(it)))
}

/// Such as `Sums:`, `Column totals` or `target_sums`.
pub(super) fn names_sums(text: &str) -> bool {
    let names = ["sum", "total", "target", "summe", "summen", "somme", "suma", "colsum", "columnsum", "Σ"];
    let is_sum =
        |word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word.trim_end_matches(['s', 'S'])));
    text.trim() == "∑" || (words(text).nth(3).is_none() && words(text).any(is_sum))
}

/// Such as `Solution 2` or `solved_grid`.
pub(super) fn names_solution(text: &str) -> bool {
    words(text).take(3).any(|word| starts_with_any(word, "solution solved answer lösung soluci"))
}

/// Such as `A`, `r3` or `Row 3:`.
pub(super) fn names_row(text: &str) -> bool {
    let is_name = |word: &str| word.len() == 1 || word.eq_ignore_ascii_case("row");
    words(text).nth(1).is_none() && words(text).next().map_or((1..=4).contains(&text.len()), is_name)
}

/// Such as `A B C …` or `| c1 | c2 | …`.
pub(super) fn names_columns(text: &str) -> bool {
    let count = |marks: &[char]| text.split(marks).filter(|name| !name.trim().is_empty()).take(9).count();
    count(&[',', ';', '\t', '|']) == 9 || (count(&[' ']) == 9 && words(text).all(|word| word.len() == 1))
}

/// Whether a line in a list of puzzles is a heading, code or a log: `Hard`, `id,quiz`, `f(a)`, `Time: 3`.
pub(super) fn belongs_in_a_list(text: &str) -> bool {
    let starts =
        "puzzle sudoku tenner grid level easy medium hard expert evil very difficult sol quiz page part week";
    text.trim_end().ends_with(':')
        || text.starts_with(['-', '*', '`'])
        || text.contains(['<', '[', ']', '=', '(', ')', '{', '}'])
        || text.contains(": ")
        || (text.contains([',', ';', '\t']) && !text.contains(|c: char| c == ' ' || c.is_ascii_digit()))
        || words(text).next().is_some_and(|word| starts_with_any(word, starts))
}

/// What follows the mark of a comment line. A spreadsheet may have put the line in quotes.
pub(super) fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let rest = ["#", "//", "%", "/*"].iter().find_map(|mark| line.strip_prefix(mark))?;
    (!starts_with_any(line, "#DIV/0! #REF! #VALUE! #NAME? #N/A #NUM!")).then_some(rest)
}

/// A line less any comment or arrow at its end.
pub(super) fn before_comment(line: &str) -> &str {
    let starts_comment = |&(place, _): &(usize, &str)| {
        let rest = &line[place + 1..];
        !rest.starts_with([' ', '\t', '"'])
            && (comment(rest).is_some() || rest.starts_with("<-") || rest.starts_with('←'))
    };
    line.match_indices([' ', '\t']).find(starts_comment).map_or(line, |(place, _)| &line[..place])
}

/// Whether a line has a date or a measurement, whose figures could pass for cells: `Took 0.00123456 s`.
pub(super) fn has_figures(line: &str) -> bool {
    let parts = || line.split([' ', ',', ';', ':', '=', '\t', '"', '(', ')']).filter(|it| !it.is_empty());
    let is_date = |part: &str| {
        let date: Vec<u16> = part.split(['-', '.', '/', 'T']).map(|it| it.parse().unwrap_or(0)).collect();
        matches!(date[..], [2000..2100, 1..=12, 1..=31, ..] | [1..=31, 1..=31, 2000..2100])
    };
    let is_decimal = |part: &str| part.len() > 4 && part.contains('.') && part.parse::<f64>().is_ok();
    let is_word = |word: &str| word.len() > 1 && !names_row(word) && !word.contains(['x', 'X']);
    parts().any(|part| (8..14).contains(&part.len()) && is_date(part))
        || (parts().any(is_decimal)
            && parts().filter(|part| Token::parse(part).is_filled()).count() < 7
            && (words(line).any(is_word) || (parts().count() == 1 && !(9..=10).contains(&line.trim().len()))))
}

/// The title in a comment: all of it, less a banner's marks and what a spreadsheet adds.
pub(super) fn comment_title(line: &str) -> Option<String> {
    let unpadded = line.trim_end_matches([' ', '\t', ',', ';']);
    let text = escape::from_spreadsheet(if line.len() > unpadded.len() + 1 { unpadded } else { line }.trim());
    let text = comment(&text)?.trim_start_matches(['#', '/', '%', '*']).trim_end_matches("*/").trim();
    let is_banner = ["--", "==", "**", "##"].iter().any(|marks| text.ends_with(marks));
    if is_banner { title(text) } else { shortened(text) }
}

/// A heading less its decoration. Brackets and quotes go only if they enclose all of it.
pub(super) fn title(text: &str) -> Option<String> {
    let is_decoration = |c: char| c.is_whitespace() || "#*=-_:;,|\"'`/&[]{}()".contains(c);
    let (start, end) = (text.find(|c| !is_decoration(c))?, text.trim_end_matches(is_decoration).len());
    let (mut start, mut end, core) = (start, end, &text[start..end]);
    for (open, close) in [('(', ')'), ('[', ']'), ('{', '}'), ('"', '"')] {
        let first = core.find([open, close]).filter(|_| open != close || core.matches(open).count() % 2 == 1);
        let is_closed = first.is_some_and(|at| core[at..].starts_with(close));
        start -= usize::from(is_closed && text[..start].ends_with(open));
        let is_open = first.is_some() && core.rfind(open) >= core.rfind(close);
        end += usize::from(is_open && text[end..].starts_with(close));
    }
    let is_markup = text.starts_with("```") || core.starts_with(['\\', '<']);
    shortened(&text[start..end]).filter(|_| !is_markup)
}

/// A title with single spaces, cut to a length that suits a list.
pub(super) fn shortened(text: &str) -> Option<String> {
    let spaced = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let cut = |(index, character)| if index < MAX_TITLE { character } else { '…' };
    let title: String = spaced.take(MAX_TITLE + 1).enumerate().map(cut).collect();
    title.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()).then_some(title)
}

/// Whether a line is a field of an `.sdk` file's header, such as `#A Ann` or `#LEasy`, and not `#Level 3`.
pub(super) fn is_sdk_field(line: &str, follows_one: bool) -> bool {
    let [b'#', letter, rest @ ..] = line.as_bytes() else { return false };
    let is_word = matches!(rest, [b'a'..=b'z', ..] | [b'A'..=b'Z', b'A'..=b'Z', ..]);
    b"ABCDHLNSTU".contains(letter) && (follows_one || !is_word || line.starts_with("#Uhttp"))
}

/// The count of rows in a heading that is only the size of a Tenner Grid: `6 10`, `10x6`.
pub(super) fn stated_rows(title: &str) -> Option<usize> {
    let mut numbers = title.split([' ', 'x', '×', ',', ';']).filter(|part| !part.is_empty()).map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(10), None) | (Ok(10), Ok(rows), None) => Some(rows),
        _ => None,
    }
}
