//! A sheet in LaTeX. It needs only packages that every installation has.

use itertools::Itertools;

use super::sheet::{Block, Sheet, TreeLine};
use crate::format::escape::{latex, latex_notice};

const PREAMBLE: &str = "\\documentclass[a4paper]{article}\n\\usepackage{longtable}\n\
    \\setlength{\\textwidth}{17cm}\\setlength{\\oddsidemargin}{-0.5cm}\n\
    \\setlength{\\textheight}{25cm}\\setlength{\\topmargin}{-2cm}\n\
    \\setlength{\\parindent}{0pt}\\setlength{\\parskip}{1ex}\\setlength{\\tabcolsep}{3pt}\n\\pagestyle{empty}\n";

/// In points: from one line of the tree to the next, and from one depth to the next.
const LINE: usize = 11;
const INDENT: usize = 6;

impl Sheet {
    /// A whole document. Whatever the problem's names hold, they stay text.
    pub fn to_latex(&self) -> String {
        let names = self
            .blocks
            .iter()
            .filter_map(|block| if let Block::Lines(lines) = block { Some(lines) } else { None });
        let notices: String = names.flatten().map(|line| latex_notice(line)).collect();
        let body = self.blocks.iter().map(block).filter(|text| !text.is_empty()).join("\n\n");
        format!(
            "{notices}{PREAMBLE}\\begin{{document}}\n\\section*{{{}}}\n\n{body}\n\n\\end{{document}}\n",
            latex(&self.title)
        )
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\\subsection*{{{}}}", latex(text)),
        Block::Paragraph(text) => latex(text),
        Block::Picture { givens, .. } if givens.is_empty() => String::new(),
        Block::Picture { givens, rules } => {
            format!("{}\n\n{}", table(&vec![2; givens[0].len()], givens, false), code(rules))
        }
        Block::Lines(lines) => code(lines),
        Block::Table { widths, rows } => table(widths, rows, true),
        Block::Tree(lines) => tree(lines),
        Block::Space(lines) => format!("\\vspace*{{{lines}\\baselineskip}}"),
    }
}

fn code(lines: &[String]) -> String {
    let lines = lines.iter().map(|line| format!("{}\\par\n", latex(line)));
    format!("{{\\small\\setlength{{\\parskip}}{{0pt}}\\leftskip=2em\\raggedright\n{}}}", lines.format(""))
}

fn table(widths: &[usize], rows: &[Vec<String>], has_heading: bool) -> String {
    let columns: String =
        widths.iter().map(|&width| format!("p{{{:.1}em}}|", 0.55 * width as f64 + 0.3)).collect();
    let row = |row: &Vec<String>| {
        let cells = row.iter().map(|cell| format!("\\raggedright {}", latex(cell)));
        format!("{} \\tabularnewline \\hline\n", cells.format(" & "))
    };
    let (first, rest) = (row(&rows[0]), rows[1..].iter().map(row).join(""));
    let repeat = if has_heading { "\\endhead\n" } else { "" };
    format!(
        "{{\\small\\renewcommand{{\\arraystretch}}{{1.4}}\n\\begin{{longtable}}[l]{{|{columns}}}\n\\hline\n{first}{repeat}{rest}\\end{{longtable}}}}"
    )
}

/// One node a line, each joined to its parent by an elbow.
fn tree(lines: &[TreeLine]) -> String {
    let deepest = lines.iter().map(|line| line.depth).max().unwrap_or(0);
    let indent = (300 / deepest.max(1)).clamp(INDENT, 3 * INDENT);
    // A page has space for 60 lines, and beyond that they move closer.
    let spacing = (660 / lines.len()).min(LINE + 3);
    let mut picture = format!("{{\\footnotesize\\begin{{picture}}(450,{})\n", spacing * lines.len());
    for (place, line) in lines.iter().enumerate() {
        let (x, y) = (line.depth * indent, (lines.len() - 1 - place) * spacing);
        picture += &format!("\\put({x},{y}){{{}}}\n", latex(&line.text));
        if let Some(parent) = lines[..place].iter().rposition(|above| above.depth < line.depth) {
            let (corner, height) =
                (format!("{},{}", x + 2 - indent, y + 3), ((place - parent) * spacing).saturating_sub(5));
            picture += &format!(
                "\\put({corner}){{\\line(0,1){{{height}}}}}\\put({corner}){{\\line(1,0){{{}}}}}\n",
                indent - 4
            );
        }
    }
    picture + "\\end{picture}}"
}
