//! The summary as tables of text, whatever they are then set in.

use crate::compare::{Figure, Measure, Report, Spread, Summary};
use crate::text::thousands;

/// The columns of names, which are aligned left. The rest hold numbers.
pub(super) const NAME_COLUMNS: usize = 2;
const NO_FIGURE: &str = "–";

pub(super) type Row = Vec<String>;

pub(super) struct Table {
    pub(super) caption: &'static str,
    pub(super) head: Row,
    /// The rows of each group of problems.
    pub(super) blocks: Vec<Vec<Row>>,
}

/// One table would be too wide for a page, so the medians and the extremes get one each.
pub(super) fn tables(report: &Report) -> Vec<Table> {
    let medians = Table {
        caption: "Medians",
        head: head(&["Solved", "Checks", "Ratio", "Assignments", "Ratio", "Time", "Ratio", "Tried"]),
        blocks: blocks(report, 1, &|summary| {
            let figures = figures(summary, &|spread| [Some(&spread.median), spread.ratio.as_ref()]);
            let tried = text_of(summary.tried.as_ref().map(|spread| &spread.median));
            [vec![summary.outcome.clone()], figures, vec![tried]].concat()
        }),
    };
    let extremes = Table {
        caption: "Least and most",
        head: head(&["Checks: least", "most", "Assignments: least", "most", "Time: least", "most"]),
        blocks: blocks(report, 2, &|summary| {
            figures(summary, &|spread| [Some(&spread.least), Some(&spread.most)])
        }),
    };
    [medians, extremes].into_iter().filter(|table| !table.blocks.is_empty()).collect()
}

fn head(numbers: &[&str]) -> Row {
    ["Problems", "Algorithm"].iter().chain(numbers).map(|&title| title.to_owned()).collect()
}

/// A block for each group with at least `fewest` problems, and one for all the groups together.
fn blocks(report: &Report, fewest: usize, numbers: &dyn Fn(&Summary) -> Row) -> Vec<Vec<Row>> {
    let block = |label: &str, summaries: &[Summary]| {
        let row = |(place, summary): (usize, &Summary)| {
            let label = if place == 0 { label } else { "" };
            [vec![label.to_owned(), summary.label.clone()], numbers(summary)].concat()
        };
        summaries.iter().enumerate().map(row).collect()
    };
    let groups = report.groups.iter().filter(|group| group.puzzles >= fewest);
    let mut blocks: Vec<Vec<Row>> = groups.map(|group| block(&group.label, &group.summary)).collect();
    if report.groups.len() > 1 {
        let all: usize = report.groups.iter().map(|group| group.puzzles).sum();
        blocks.push(block(&format!("All {}", thousands(all as u64)), &report.summary));
    }
    blocks
}

fn figures(summary: &Summary, pick: &dyn Fn(&Spread) -> [Option<&Figure>; 2]) -> Row {
    let measures = Measure::ALL.into_iter().filter(|measure| measure.is_usual());
    measures.flat_map(|measure| summary.spread(measure).map_or([None; 2], pick)).map(text_of).collect()
}

fn text_of(figure: Option<&Figure>) -> String {
    figure.map_or(NO_FIGURE, |figure| &figure.text).to_owned()
}
