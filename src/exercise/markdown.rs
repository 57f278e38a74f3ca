//! A sheet in Markdown.

use itertools::Itertools;

use super::sheet::{Block, Sheet};
use crate::format::escape::{markdown, one_line};

impl Sheet {
    /// Whatever the problem's names hold, they stay text.
    pub fn to_markdown(&self) -> String {
        let blocks = self.blocks.iter().map(block).filter(|text| !text.is_empty());
        format!("# {}\n\n{}\n", markdown(&self.title), blocks.format("\n\n"))
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("## {}", markdown(text)),
        Block::Paragraph(text) => markdown(text),
        Block::Picture { givens, .. } if givens.is_empty() => String::new(),
        Block::Picture { givens, rules } => {
            let heading = (1..=givens[0].len()).map(|column| format!("c{column}")).collect();
            format!("{}\n\n{}", table(&[&[heading], &givens[..]].concat()), code(rules)).trim_end().to_owned()
        }
        Block::Lines(lines) => code(lines),
        Block::Table { rows, .. } => table(rows),
        Block::Tree(lines) => lines
            .iter()
            .map(|line| format!("{}- {}", "  ".repeat(line.depth), markdown(&line.text)))
            .join("\n"),
        Block::Space(lines) => vec!["&nbsp;"; lines / 2].join("\n\n"),
    }
}

/// Indented, since no text can end that as it can end a fence.
fn code(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {}", one_line(line))).join("\n")
}

fn table(rows: &[Vec<String>]) -> String {
    let mut lines: Vec<String> =
        rows.iter().map(|row| format!("| {} |", row.iter().map(|cell| markdown(cell)).join(" | "))).collect();
    lines.insert(1, format!("|{}", "---|".repeat(rows[0].len())));
    lines.join("\n")
}
