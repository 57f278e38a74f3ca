//! Keeping users' text (titles, file names) as text in what Gridlab exports.

use std::fmt::Write;

/// The text on one line, with a space for each control character.
pub(crate) fn one_line(text: &str) -> String {
    let breaks = |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    text.chars().map(|character| if breaks(character) { ' ' } else { character }).collect()
}

/// A cell that a spreadsheet will not run as a formula. Quoting it is the CSV writer's job.
pub(crate) fn spreadsheet(text: &str) -> String {
    let mut cell = String::new();
    // Where the list separator is a semicolon, a cell starts after each one.
    for part in one_line(text).split_inclusive(';') {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            cell.push('\'');
        }
        cell.push_str(part);
    }
    cell
}

/// Text that pdflatex sets with no package. A character that its fonts lack becomes `?`.
pub(crate) fn latex(text: &str) -> String {
    let mut escaped = String::new();
    for character in one_line(text).chars() {
        let _ = match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => write!(escaped, "\\{character}"),
            // After `\\`, these would be read as its options.
            '[' | ']' | '*' => write!(escaped, "{{{character}}}"),
            _ => match latex_command(character) {
                Some(command) => escaped.write_str(command),
                None => escaped.write_char(character),
            },
        };
    }
    escaped
}

fn latex_command(character: char) -> Option<&'static str> {
    Some(match character {
        '\\' => r"\textbackslash{}",
        '~' => r"\textasciitilde{}",
        '^' => r"\textasciicircum{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        'µ' | 'μ' => r"$\mu$",
        '×' => r"$\times$",
        '≥' => r"$\geq$",
        '≤' => r"$\leq$",
        '…' => r"\dots{}",
        '–' => "--",
        '—' => "---",
        '‘' => "`",
        '’' => "'",
        '“' => "``",
        '”' | '"' => "''",
        '\u{a0}' => "~",
        'Ð' | 'ð' | 'Þ' | 'þ' => "?",
        ' '..='~' | 'À'..='ÿ' => return None,
        _ => "?",
    })
}

/// Text that stays plain in a Markdown paragraph or table cell: no mark-up, link or HTML.
pub(crate) fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in one_line(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        assert_eq!(spreadsheet("=1+1"), "'=1+1");
        assert_eq!(spreadsheet("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(spreadsheet("a;-2"), "a;'-2");
        assert_eq!(spreadsheet("sudoku-1"), "sudoku-1");
    }

    #[test]
    fn latex_commands_become_text() {
        assert_eq!(latex(r"\input{a_b} 5% é 数"), r"\textbackslash{}input\{a\_b\} 5\% é ?");
    }

    #[test]
    fn markdown_and_html_become_text() {
        assert_eq!(markdown("<b>a|b</b>\n[c](d)"), r"&lt;b&gt;a\|b&lt;/b&gt; \[c\](d)");
    }
}
