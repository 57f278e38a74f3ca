//! Keeps the named algorithm's domains along a log, and asks at each line what it would have done.

use std::cmp::Reverse;

use super::Comparison;
use crate::audit::log::Rules;
use crate::audit::log::board::{Action, Board, Step};
use crate::audit::log::outlook::{look_ahead, passing};
use crate::csp::{Domain, State, Value, Variable};
use crate::search::{Inference, Order, Parts, Retreat, ValueOrder, propagate_until};
use crate::solve::SolveOptions;
use crate::text::counted;

/// The work of one comparison, in about the time of a check.
const WORK: u64 = 3_000_000;
/// A long revision asks whether to stop after about this much.
const WORK_A_QUESTION: u64 = 20_000;

#[derive(Clone, Copy)]
enum Kind {
    Variable,
    Value,
    PrunesLess,
    PrunesMore,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Open,
    /// The value fails its test, or the inference after it does, so the algorithm would go back.
    DeadEnd,
    /// The algorithm would never come here, and has no opinion.
    Beyond,
}

struct Follower<'a> {
    rules: &'a Rules,
    parts: Parts,
    label: &'static str,
    state: State,
    board: Board<'a>,
    /// For the start and each assignment: where the algorithm stands, and whether the state has changed.
    levels: Vec<(Standing, bool)>,
    departures: [Option<(u32, String)>; 4],
    work: u64,
}

pub(super) fn follow(rules: &Rules, steps: &[Step], options: &SolveOptions, parts: Parts) -> Comparison {
    let mut follower = Follower {
        rules,
        parts,
        label: options.algorithm.label(),
        state: options.state(&rules.problem),
        board: Board::new(rules),
        levels: Vec::new(),
        departures: Default::default(),
        work: 0,
    };
    let root = follower.infer(None);
    follower.levels.push((root, false));
    // The undos after the last assignment may only be the way out.
    let end =
        steps.iter().rposition(|step| matches!(step.action, Action::Assign(..))).map_or(0, |last| last + 1);
    let cut = steps[..end].iter().find(|&&step| !follower.take(step));
    let mut departures: Vec<_> = follower.departures.into_iter().flatten().collect();
    departures.sort();
    Comparison { departures, cut_at: cut.map(|step| step.line) }
}

impl Follower<'_> {
    /// False once the work is spent.
    fn take(&mut self, step: Step) -> bool {
        let standing = self.levels[self.board.path.len()].0;
        match step.action {
            Action::Assign(variable, value) => {
                let level = self.assign(step.line, standing, variable, value);
                self.levels.push(level);
            }
            Action::Undo => {
                if standing == Standing::Open && self.parts.retreat == Retreat::default() {
                    self.check_leaving(step.line);
                }
                if self.levels.pop().is_some_and(|(_, has_changed)| has_changed) {
                    self.state.pop_assignment();
                }
            }
            Action::Solved | Action::NoSolution => {}
        }
        self.board.take(step);
        self.work += self.state.csp().arcs().len() as u64 / 4 + 1;
        self.work < WORK
    }

    fn note(&mut self, kind: Kind, line: u32, words: impl FnOnce(&Self) -> String) {
        if self.departures[kind as usize].is_none() {
            self.departures[kind as usize] = Some((line, words(self)));
        }
    }

    fn assign(
        &mut self,
        line: u32,
        standing: Standing,
        variable: Variable,
        value: Value,
    ) -> (Standing, bool) {
        match standing {
            _ if !self.rules.admits(variable, value) => return (Standing::Beyond, false),
            Standing::Open if self.state.is_assigned(variable) => return (Standing::Open, false),
            Standing::Open => {}
            Standing::Beyond => return (Standing::Beyond, false),
            Standing::DeadEnd => {
                self.note(Kind::PrunesLess, line, |it| {
                    format!("{} would go back, since {}", it.label, it.why_not())
                });
                return (Standing::Beyond, false);
            }
        }
        let tried = self.board.tried.filter(|tried| tried.variable == variable).map(|tried| tried.values);
        if tried.is_none() {
            self.check_variable(line, variable);
        }
        if !self.remaining(variable).contains(value) {
            // Backtracking tries such a value too, so a log may well show it.
            if self.parts.inference != Inference::None {
                self.note(Kind::PrunesLess, line, |it| {
                    format!(
                        "{} would not try {}, having pruned that value",
                        it.label,
                        it.rules.pair(variable, value)
                    )
                });
            }
            return (Standing::DeadEnd, false);
        }
        self.check_value(line, variable, value, tried.unwrap_or_default());
        self.state.reserve();
        self.state.push_assignment(variable, value);
        (self.infer(Some(variable)), true)
    }

    fn emptied(&self) -> Option<Variable> {
        self.state.unassigned().find(|&variable| self.state.domain(variable).is_empty())
    }

    fn why_not(&self) -> String {
        match (self.emptied(), self.board.path.last()) {
            (Some(emptied), _) => format!("{} has no value left", self.rules.statement.name(emptied)),
            (None, last) => {
                let last = last.expect("only an assignment is rejected");
                format!("it rules out {}", self.rules.pair(last.variable, last.value))
            }
        }
    }

    fn infer(&mut self, assigned: Option<Variable>) -> Standing {
        if self.parts.inference == Inference::None {
            return Standing::Open;
        }
        let work = &mut self.work;
        let mut wants_stop = || {
            *work += WORK_A_QUESTION;
            *work >= WORK
        };
        match propagate_until(&mut self.state, self.parts.inference, assigned, &mut wants_stop) {
            Some(propagation) => {
                self.work += propagation.checks;
                match propagation.dead_end {
                    false => Standing::Open,
                    true if self.emptied().is_some() => Standing::DeadEnd,
                    // A full column is short of its sum, which a solver may notice only in the last row.
                    true => Standing::Beyond,
                }
            }
            None => Standing::Beyond,
        }
    }

    fn remaining(&self, variable: Variable) -> Domain {
        if self.parts.inference == Inference::None {
            passing(&self.state, variable)
        } else {
            self.state.domain(variable)
        }
    }

    fn degree(&self, variable: Variable) -> usize {
        self.state.csp().constraints_on(variable).filter(|&id| self.state.unassigned_count(id) > 1).count()
    }

    /// The variable order takes any variable of the lowest rank.
    fn rank(&self, variable: Variable) -> (usize, Reverse<usize>) {
        match self.parts.order {
            Order::FirstUnassigned => (variable, Reverse(0)),
            Order::Mrv => (self.remaining(variable).len(), Reverse(0)),
            Order::Degree => (0, Reverse(self.degree(variable))),
            Order::MrvDegree => (self.remaining(variable).len(), Reverse(self.degree(variable))),
        }
    }

    fn check_variable(&mut self, line: u32, taken: Variable) {
        let best = self.state.unassigned().min_by_key(|&variable| self.rank(variable)).unwrap_or(taken);
        let ((fewest, Reverse(highest)), (size, Reverse(degree))) = (self.rank(best), self.rank(taken));
        if (fewest, highest) == (size, degree) {
            return;
        }
        self.note(Kind::Variable, line, |it| {
            let [best, taken] = [best, taken].map(|variable| it.rules.statement.name(variable));
            if it.parts.order == Order::FirstUnassigned {
                format!("{} would take {best}, the first {} with no value, and not {taken}", it.label, it.rules.noun())
            } else if fewest < size {
                format!("MRV would take {best}, which has {} left, and not {taken}, which has {size}", counted(fewest as u64, "value"))
            } else {
                format!("the degree heuristic would take {best}, whose degree is {highest}, and not {taken}, whose degree is {degree}")
            }
        });
    }

    /// The value order takes any value of the lowest score.
    fn score(&mut self, variable: Variable, value: Value) -> usize {
        if self.parts.values == ValueOrder::default() {
            return value.into();
        }
        let mut ruled_out = vec![Domain::EMPTY; self.state.variables().len()];
        self.state.reserve();
        self.state.push_assignment(variable, value);
        look_ahead(&self.state, variable, |other, allowed| {
            ruled_out[other] = ruled_out[other] | (self.state.domain(other) - allowed)
        });
        self.state.pop_assignment();
        self.work += ruled_out.len() as u64;
        ruled_out.iter().map(|values| values.len()).sum()
    }

    fn check_value(&mut self, line: u32, variable: Variable, value: Value, tried: Domain) {
        let untried = (self.remaining(variable) - tried).into_iter();
        let (Some((least, best)), score) =
            (untried.map(|other| (self.score(variable, other), other)).min(), self.score(variable, value))
        else {
            return;
        };
        if least < score {
            self.note(Kind::Value, line, |it| {
                let (best, taken) =
                    (it.rules.pair(variable, best), it.rules.statement.constant(variable, value));
                if it.parts.values == ValueOrder::default() {
                    format!("{} would try {best} before {taken}", it.label)
                } else {
                    format!(
                        "LCV would try {best}, which rules out {}, before {taken}, which rules out {score}",
                        counted(least as u64, "value")
                    )
                }
            });
        }
    }

    /// The log leaves a board on which the algorithm sees no dead end.
    fn check_leaving(&mut self, line: u32) {
        let untried = match self.board.tried {
            Some(tried) if self.state.is_assigned(tried.variable) => None,
            Some(tried) => {
                (self.remaining(tried.variable) - tried.values).min().map(|value| (tried.variable, value))
            }
            None => {
                // Of several that tie, the solver may have taken one with no value.
                let best =
                    self.state.unassigned().min_by_key(|&next| (self.rank(next), self.remaining(next).len()));
                best.and_then(|next| Some((next, self.remaining(next).min()?)))
            }
        };
        if let Some((variable, value)) = untried {
            self.note(Kind::PrunesMore, line, |it| {
                format!("{} would not go back yet, but try {}", it.label, it.rules.pair(variable, value))
            });
        }
    }
}
