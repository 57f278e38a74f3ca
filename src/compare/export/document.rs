//! Exports for people: the tables and the verdict as plain text, Markdown and LaTeX.

use super::table::{NAME_COLUMNS, Row, Table, tables};
use crate::compare::Report;
use crate::format::escape;

const TERMINAL_COLUMNS: usize = 100;
/// A `tabular` cannot break, so a long table becomes several that each fit a page.
const LATEX_ROWS: usize = 42;
/// A name takes a line of the table for about this many characters.
const LATEX_NAME_LINE: usize = 50;
/// TeX breaks lines between words, so a longer one is given places to break.
const LATEX_WORD: usize = 24;
/// Sizes of type, each with the characters of the longest row that it fits on the page.
const LATEX_SIZES: [(usize, &str); 3] = [(90, "small"), (105, "footnotesize"), (120, "scriptsize")];
const LEGEND: &str = "Ratio is the median over the best median. Tried is the values tried. ≥ marks a lower bound from stopped runs.";

pub(super) fn plain(report: &Report) -> String {
    let mut text = format!("{}\n{}\n", escape::one_line(&report.title), wrapped(&report.headline));
    text.extend(report.notes.iter().map(|note| wrapped(note)));
    for (name, setting) in &report.settings {
        text += &wrapped(&format!("{name}: {setting}"));
    }
    for table in tables(report) {
        let lines = aligned(&table, &escape::one_line);
        let line = |cells: &Row| cells.join("  ") + "\n";
        let rule = "-".repeat(line(&lines.head).chars().count() - 1) + "\n";
        text += &format!("\n{}\n{}", table.caption, line(&lines.head));
        for block in &lines.blocks {
            text += &rule;
            text.extend(block.iter().map(line));
        }
    }
    text += &format!("\n{LEGEND}\n");
    for finding in &report.verdict {
        text += &format!("\n{}", wrapped(&format!("{} {}", finding.claim, finding.evidence)));
    }
    text
}

pub(super) fn markdown(report: &Report) -> String {
    let item =
        |lead: &str, rest: &str| format!("- **{}** {}\n", escape::markdown(lead), escape::markdown(rest));
    let mut text =
        format!("# {}\n\n{}\n\n", escape::markdown(&report.title), escape::markdown(&report.headline));
    text.extend(report.notes.iter().map(|note| format!("{}\n\n", escape::markdown(note))));
    text.extend(report.settings.iter().map(|(name, setting)| item(&format!("{name}:"), setting)));
    for table in tables(report) {
        let lines = aligned(&table, &escape::markdown);
        let line = |cells: &Row| format!("| {} |\n", cells.join(" | "));
        let rule = lines.head.iter().enumerate().map(|(column, title)| {
            "-".repeat(title.chars().count() - 1) + if column < NAME_COLUMNS { "-" } else { ":" }
        });
        text += &format!("\n## {}\n\n{}{}", table.caption, line(&lines.head), line(&rule.collect()));
        text.extend(lines.blocks.iter().flatten().map(line));
    }
    text += &format!("\n{LEGEND}\n\n## Verdict\n\n");
    text.extend(report.verdict.iter().map(|finding| item(&finding.claim, &finding.evidence)));
    text += "\n## Method\n\n";
    text.extend(report.method.iter().map(|(name, paragraph)| item(&format!("{name}:"), paragraph)));
    text
}

pub(super) fn latex(report: &Report) -> String {
    let item = |lead: &str, rest: &str| format!("\\textbf{{{}}} {}\n\n", breakable(lead), breakable(rest));
    let heading = |title: &str| format!("\\subsection*{{{title}}}\n");
    let mut text = String::from(
        "% Written by Gridlab. Each tabular needs no package, so it can be copied into any document.\n\
         \\documentclass[a4paper]{article}\n\
         \\setlength{\\textwidth}{18cm}\\setlength{\\oddsidemargin}{-1.04cm}\n\
         \\setlength{\\textheight}{24.5cm}\\setlength{\\topmargin}{-1.6cm}\n\
         \\setlength{\\parindent}{0pt}\\setlength{\\parskip}{0.6ex}\\setlength{\\tabcolsep}{4pt}\\sloppy\n\
         \\begin{document}\n",
    );
    let names = report.groups.iter().map(|group| &group.label).chain([&report.title]);
    text.extend(names.map(|name| escape::latex_notice(name)));
    text += &format!("\\section*{{{}}}\n{}\n\n", breakable(&report.title), breakable(&report.headline));
    text.extend(report.notes.iter().map(|note| format!("{}\n\n", breakable(note))));
    text.extend(report.settings.iter().map(|(name, setting)| item(&format!("{name}:"), setting)));
    for table in tables(report) {
        text += &heading(table.caption);
        text += &tabulars(&table);
    }
    text += &format!("{}\n\n{}", escape::latex(LEGEND), heading("Verdict"));
    text.extend(report.verdict.iter().map(|finding| item(&finding.claim, &finding.evidence)));
    text += &heading("Method");
    text.extend(report.method.iter().map(|(name, paragraph)| item(&format!("{name}:"), paragraph)));
    text + "\\end{document}\n"
}

/// A group's name has a line to itself, so that however long it is, the figures keep their place.
fn tabulars(table: &Table) -> String {
    let lines = aligned(table, &escape::latex);
    let line = |cells: &Row| cells[1..].join(" & ") + " \\\\\n";
    let columns = "l".to_owned() + &"r".repeat(table.head.len() - NAME_COLUMNS);
    let width: usize = aligned(table, &str::to_owned).head[1..].iter().map(|cell| cell.chars().count()).sum();
    let size = LATEX_SIZES.iter().find(|(most, _)| width <= *most).map_or("tiny", |(_, size)| size);
    let opening = format!("{{\\{size}\n\\begin{{tabular}}{{{columns}}}\n\\hline\n{}", line(&lines.head));
    let closing = "\\hline\n\\end{tabular}}\n\\medskip\n\n";
    let (mut text, mut height) = (opening.clone(), 0);
    for (block, rows) in table.blocks.iter().zip(&lines.blocks) {
        let name = &block[0][0];
        let name_height = name.chars().count().div_ceil(LATEX_NAME_LINE);
        for rows in rows.chunks(LATEX_ROWS - name_height) {
            if height + name_height + rows.len() > LATEX_ROWS {
                text.extend([closing, &opening]);
                height = 0;
            }
            height += name_height + rows.len();
            let name =
                format!("\\parbox[t]{{12cm}}{{\\raggedright\\bfseries\\strut {}\\strut}}", breakable(name));
            text += &format!("\\hline\n\\rlap{{{name}}} \\\\\n");
            text.extend(rows.iter().map(line));
        }
    }
    text + closing
}

/// Escaped for LaTeX, with no word too long for a line.
fn breakable(text: &str) -> String {
    let word = |word: &str| {
        let characters: Vec<char> = word.chars().collect();
        let parts = characters.chunks(LATEX_WORD).map(|part| escape::latex(&String::from_iter(part)));
        parts.collect::<Vec<_>>().join("\\allowbreak{}")
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// The table with every cell escaped, and padded to the width of its column.
fn aligned(table: &Table, escape: &dyn Fn(&str) -> String) -> Table {
    let mut widths = vec![0; table.head.len()];
    for row in table.blocks.iter().flatten().chain([&table.head]) {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = escape(cell).chars().count().max(*width);
        }
    }
    let pad = |row: &Row| {
        let cell = |(column, cell): (usize, &String)| {
            let (cell, width) = (escape(cell), widths[column]);
            if column < NAME_COLUMNS { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        row.iter().enumerate().map(cell).collect()
    };
    let blocks = table.blocks.iter().map(|block| block.iter().map(pad).collect()).collect();
    Table { caption: table.caption, head: pad(&table.head), blocks }
}

fn wrapped(paragraph: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in escape::one_line(paragraph).split(' ') {
        let width = word.chars().count();
        if column > 0 {
            let fits = column + 1 + width <= TERMINAL_COLUMNS;
            text.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        text += word;
        column += width;
    }
    text + "\n"
}
