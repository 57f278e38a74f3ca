//! What the text around a grid says: labels, titles and dates.

const MAX_TITLE: usize = 80;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn starts_with_any(word: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start)))
}

/// Such as `Sums:`, `Column totals` or `target_sums`.
pub(super) fn names_sums(text: &str) -> bool {
    let is_sum = |word: &str| {
        let stem = word.trim_end_matches(['s', 'S']);
        ["sum", "total", "target", "summe", "summen", "somme", "suma", "colsum", "columnsum", "Σ"]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(stem))
    };
    text.trim() == "∑" || (words(text).nth(3).is_none() && words(text).any(is_sum))
}

/// Such as `Solution 2` or `solved_grid`.
pub(super) fn names_solution(text: &str) -> bool {
    let is_solution = |word| starts_with_any(word, &["solution", "solved", "answer", "lösung", "soluci"]);
    words(text).take(3).any(is_solution)
}

/// Such as `A`, `r3` or `Row 3:`.
pub(super) fn names_row(text: &str) -> bool {
    let mut words = words(text);
    match (words.next(), words.next()) {
        (Some(word), None) => word.len() == 1 || word.eq_ignore_ascii_case("row"),
        (None, _) => (1..=4).contains(&text.len()),
        _ => false,
    }
}

/// Whether a line in a list of puzzles opens a part of it, such as `Hard` or `From the newspaper:`.
pub(super) fn opens_section(text: &str) -> bool {
    const STARTS: [&str; 17] = [
        "puzzle",
        "sudoku",
        "tenner",
        "grid",
        "level",
        "easy",
        "medium",
        "hard",
        "expert",
        "evil",
        "very",
        "difficult",
        "solution",
        "quiz",
        "page",
        "part",
        "week",
    ];
    text.trim_end().ends_with(':')
        || text.starts_with(['<', '[', '=', '-', '*', '`'])
        || words(text).next().is_some_and(|word| starts_with_any(word, &STARTS))
}

/// What follows the mark of a comment line. A spreadsheet may have put the line in quotes.
pub(super) fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let is_cell_error = ["#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#N/A", "#NUM!"]
        .iter()
        .any(|error| line.starts_with(error));
    ["#", "//", "%", "/*"].iter().find_map(|mark| line.strip_prefix(mark)).filter(|_| !is_cell_error)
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

/// Whether a line opens with a date of this century, which could pass for ten cells.
pub(super) fn starts_with_date(line: &str) -> bool {
    let date =
        line.trim_start_matches([' ', '"']).split([' ', ',', ';', '\t', '"', 'T']).next().unwrap_or("");
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let at_most =
        |part: &str, most: u8| part.len() <= 2 && part.parse().is_ok_and(|n: u8| 0 < n && n <= most);
    ['-', '.', '/'].iter().any(|&mark| {
        let mut parts = date.split(mark);
        let (Some(a), Some(b), Some(c), None) = (parts.next(), parts.next(), parts.next(), parts.next())
        else {
            return false;
        };
        (is_year(a) && at_most(b, 12) && at_most(c, 31))
            || (is_year(c) && at_most(a, 31) && at_most(b, if mark == '/' { 31 } else { 12 }))
    })
}

/// A heading less its decoration, cut to a length that suits a list.
pub(super) fn title(text: &str) -> Option<String> {
    if text.starts_with("```") {
        return None;
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*=-_:;,|\"'`/&[]{}".contains(c));
    let text = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text);
    if text.starts_with(['\\', '<']) || !text.contains(char::is_alphanumeric) {
        return None;
    }
    let mut title = String::new();
    for (index, word) in text.split_whitespace().take(MAX_TITLE).enumerate() {
        title.extend((index > 0).then_some(' ').into_iter().chain(word.chars().take(MAX_TITLE + 1)));
    }
    if let Some((end, _)) = title.char_indices().nth(MAX_TITLE) {
        title.replace_range(end.., "…");
    }
    Some(title)
}

/// The count of rows in a heading that is only the size of a Tenner Grid: `6 10`, `10x6`.
pub(super) fn stated_rows(title: &str) -> Option<usize> {
    let mut numbers = title.split([' ', 'x', '×', ',', ';']).filter(|part| !part.is_empty()).map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(10), None) | (Ok(10), Ok(rows), None) => Some(rows),
        _ => None,
    }
}
