//! Each algorithm in a dozen lines, and the line to which each event belongs.

use serde::Serialize;

use crate::search::{DeadEnd, Event, Inference, Order, Strategy};

/// A line of pseudocode. One that is not indented opens a procedure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CodeLine {
    /// Its depth, from 0.
    pub indent: u8,
    /// Its words.
    pub text: &'static str,
}

/// The steps that light a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lit {
    Never,
    Start,
    Solved,
    Choice,
    Assignment,
    Backtrack,
    Exhausted,
    Passed,
    Failed,
    Revision,
    Emptied,
}

type Line = (u8, &'static str, Lit);

const PASSES: &[Line] = &[
    (0, "passes(x, v):", Lit::Never),
    (1, "for each constraint c on x", Lit::Never),
    (3, "with no other empty cell:", Lit::Never),
    (2, "check x = v against c", Lit::Passed),
    (2, "if it fails: return false", Lit::Failed),
    (1, "return true", Lit::Never),
];

const FORWARD_CHECK: &[Line] = &[
    (0, "fc(x), and at the start fc(all):", Lit::Start),
    (1, "for each constraint c on x", Lit::Never),
    (3, "with just one empty cell, y:", Lit::Never),
    (2, "remove y’s values that break c", Lit::Revision),
    (2, "if y has none left: dead end", Lit::Emptied),
    (1, "return true", Lit::Never),
];

const GAC: &[Line] = &[
    (0, "gac(x), and at the start gac(all):", Lit::Never),
    (1, "queue the constraints on x", Lit::Start),
    (1, "for each c taken off the queue:", Lit::Never),
    (2, "remove values unsupported in c", Lit::Revision),
    (2, "if a cell has none left: dead end", Lit::Emptied),
    (2, "queue the other constraints", Lit::Never),
    (4, "of each cell that lost a value", Lit::Never),
    (1, "return true", Lit::Never),
];

fn lines(Strategy { inference, order }: Strategy) -> Vec<Line> {
    let (choose, each) = match (order, inference) {
        (Order::FirstUnassigned, Inference::None) => {
            ("x ← the first empty cell", "for each v that passes(x, v):")
        }
        (Order::FirstUnassigned, _) => ("x ← the first empty cell", "for each value v left to x:"),
        (Order::Mrv, Inference::None) => ("x ← cell where fewest v pass", "for each v that passed for x:"),
        (Order::Mrv, _) => ("x ← cell with the fewest values", "for each value v left to x:"),
    };
    let (descend, helper, heading) = match inference {
        Inference::None => ("if search(): return true", PASSES, Lit::Start),
        Inference::ForwardChecking => ("if fc(x) and search(): return true", FORWARD_CHECK, Lit::Never),
        Inference::Gac => ("if gac(x) and search(): return true", GAC, Lit::Never),
    };
    let search = [
        (0, "search():", heading),
        (1, "if no cell is empty: return true", Lit::Solved),
        (1, choose, Lit::Choice),
        (1, each, Lit::Never),
        (2, "assign x = v", Lit::Assignment),
        (2, descend, Lit::Never),
        (2, "undo x = v", Lit::Backtrack),
        (1, "dead end: return false", Lit::Exhausted),
    ];
    [&search, helper].concat()
}

pub(super) fn of(strategy: Strategy) -> Vec<CodeLine> {
    lines(strategy).iter().map(|&(indent, text, _)| CodeLine { indent, text }).collect()
}

/// With no event, it is step 0.
pub(super) fn line_of(strategy: Strategy, event: Option<Event<'_>>) -> usize {
    let lit = match event {
        None => Lit::Start,
        Some(Event::Solved) => Lit::Solved,
        Some(Event::Chosen { .. }) => Lit::Choice,
        Some(Event::Assigned { .. }) => Lit::Assignment,
        Some(Event::Backtracked { .. }) => Lit::Backtrack,
        Some(Event::Checked { passed: true, .. }) => Lit::Passed,
        Some(Event::Checked { .. }) => Lit::Failed,
        Some(Event::Revised { .. }) => Lit::Revision,
        Some(Event::DeadEnd(DeadEnd::Emptied { .. })) => Lit::Emptied,
        Some(_) => Lit::Exhausted,
    };
    lines(strategy).iter().position(|line| line.2 == lit).unwrap_or(0)
}
