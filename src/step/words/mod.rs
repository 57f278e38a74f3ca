//! The sentence for each step, made from the search's own event and the domains at that moment.

mod all_different;
mod phrases;
mod sum;

pub(super) use phrases::{name, short_name};

use crate::csp::{Constraint, ConstraintId, Domain, Removal, Value};
use crate::puzzle::{Cell, Shape};
use crate::search::{DeadEnd, Event, Inference, Moment, Order, Strategy};
use crate::text::counted;

pub(super) struct Narrator<'a> {
    pub(super) shape: Shape,
    pub(super) strategy: Strategy,
    /// Just after the event.
    pub(super) moment: &'a Moment,
    /// For each cell, the values that have failed backtracking's latest tests.
    pub(super) rejected: &'a [Domain],
    /// The values that all the cells had at the latest dead end.
    pub(super) at_dead_end: usize,
    /// The cells that the sentence blames.
    pub(super) causes: Vec<Cell>,
}

/// A constraint's cells as a revision found them.
struct Scope {
    filled: Vec<(Cell, Value)>,
    open: Vec<Cell>,
    /// Those of the open cells, before the removals.
    domains: Vec<Domain>,
}

/// Follows the sentence of a step that put constraints on GAC's queue.
pub(super) fn joined(constraints: u64) -> String {
    match constraints {
        0 => String::new(),
        1 => " 1 constraint joins the queue.".to_owned(),
        _ => format!(" {} join the queue.", counted(constraints, "constraint")),
    }
}

/// Follows the sentence of the step with which an inference ends well.
pub(super) fn propagated(inference: Inference) -> &'static str {
    match inference {
        Inference::Gac => " The queue is empty.",
        _ => " Forward checking has no more to revise.",
    }
}

impl Narrator<'_> {
    pub(super) fn start(&self) -> String {
        let opening = match self.strategy.inference {
            Inference::None => "Backtracking removes no values: it checks each when it comes to it.",
            Inference::ForwardChecking => {
                "Forward checking first revises each constraint with one empty cell."
            }
            Inference::Gac => "GAC first revises every constraint.",
        };
        let (empty, digits) = (self.empty_cells().count() as u64, phrases::values(self.shape.digits()));
        format!("Start: {}, with the values {digits}. {opening}", counted(empty, "empty cell"))
    }

    pub(super) fn tell(&mut self, event: Event<'_>) -> String {
        let counters = self.moment.counters();
        let work = || {
            format!(
                "{} and {}",
                counted(counters.assignments, "assignment"),
                counted(counters.checks, "check")
            )
        };
        match event {
            Event::Chosen { variable, values } => self.choice(variable, values),
            Event::Checked { constraint, variable, value, passed } => {
                self.check(constraint, variable, value, passed)
            }
            Event::Revised { constraint, removed } => self.revision(constraint, removed),
            Event::Assigned { variable, value } => self.assignment(variable, value),
            Event::DeadEnd(dead_end) => self.dead_end(dead_end),
            Event::Backtracked { variable, value } => self.backtrack(variable, value),
            Event::Solved => format!("Solved: every cell has a value, after {}.", work()),
            _ => format!("There is no solution: every possibility has failed, after {}.", work()),
        }
    }

    fn cell(&self, cell: Cell) -> String {
        self.shape.cell_name(cell)
    }

    fn constraint(&self, id: ConstraintId) -> &Constraint {
        &self.moment.state().csp().constraints()[id]
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let state = self.moment.state();
        state.variables().filter(|&cell| state.value(cell).is_none())
    }

    fn scope(&self, id: ConstraintId, removed: &[Removal]) -> Scope {
        let state = self.moment.state();
        let mut scope = Scope { filled: Vec::new(), open: Vec::new(), domains: Vec::new() };
        for &cell in self.constraint(id).scope() {
            if let Some(value) = state.value(cell) {
                scope.filled.push((cell, value));
            } else {
                let lost = removed.iter().find(|removal| removal.variable == cell);
                scope.open.push(cell);
                scope.domains.push(state.domain(cell) | lost.map_or(Domain::EMPTY, |lost| lost.values));
            }
        }
        scope
    }

    fn choice(&self, cell: Cell, values: Domain) -> String {
        let why = if self.strategy.order == Order::FirstUnassigned {
            "it is the first empty cell".to_owned()
        } else {
            let left = |other: Cell| (self.moment.state().domain(other) - self.rejected[other]).len();
            let tied = self.empty_cells().filter(|&other| left(other) == values.len()).count();
            let tie =
                if tied > 1 { format!(", and comes first of {tied} such cells") } else { String::new() };
            let passing = if self.strategy.inference == Inference::None { "passing " } else { "" };
            format!("it has the fewest {passing}values, {}{tie}", values.len())
        };
        format!("Choose {}: {why}. To try: {}.", self.cell(cell), or_nothing(values))
    }

    fn check(&mut self, id: ConstraintId, cell: Cell, value: Value, passed: bool) -> String {
        let scope = self.scope(id, &[]);
        let why = match *self.constraint(id) {
            Constraint::NotEqual(_) => {
                format!("{} holds {}", self.cell(scope.filled[0].0), scope.filled[0].1)
            }
            Constraint::Sum(_, total) => sum::check(&scope, (cell, value), total),
            Constraint::AllDifferent(_) => all_different::check(self, &scope, value),
        };
        let (constraint, verdict) =
            (name(self.shape, self.constraint(id)), if passed { "passes" } else { "fails" });
        format!("Check {} = {value} against {constraint}: it {verdict}, as {why}.", self.cell(cell))
    }

    fn revision(&mut self, id: ConstraintId, removed: &[Removal]) -> String {
        let scope = self.scope(id, removed);
        let why = match *self.constraint(id) {
            _ if scope.open.is_empty() => "its cells are filled, so there is nothing to check.".to_owned(),
            Constraint::NotEqual(_) => self.not_equal(&scope, removed),
            Constraint::Sum(_, total) => sum::revision(self.shape, &scope, total, removed),
            Constraint::AllDifferent(_) => all_different::revision(self, &scope, removed),
        };
        format!("Revise {}: {why}", name(self.shape, self.constraint(id)))
    }

    fn not_equal(&mut self, scope: &Scope, removed: &[Removal]) -> String {
        let losses = phrases::losses(self.shape, removed);
        match (&scope.filled[..], removed) {
            (&[(other, value)], []) => {
                let (other, cell) = (self.cell(other), self.cell(scope.open[0]));
                format!("{other} holds {value}, which {cell} has lost already, so nothing goes.")
            }
            (&[(other, value)], _) => format!("{} holds {value}, so {losses}.", self.cell(other)),
            (_, []) => "every value has support, so nothing goes.".to_owned(),
            (_, [lost]) => {
                let other = scope.open[0] + scope.open[1] - lost.variable;
                self.causes.push(other);
                format!("{} has only {} left, so {losses}.", self.cell(other), phrases::values(lost.values))
            }
            (_, [lost, ..]) => format!("both have only {} left, so {losses}.", phrases::values(lost.values)),
        }
    }

    fn untried(&self) -> Domain {
        self.moment.path().last().map_or(Domain::EMPTY, |choice| choice.untried)
    }

    fn assignment(&self, cell: Cell, value: Value) -> String {
        let why = match self.strategy {
            Strategy { inference: Inference::None, order: Order::FirstUnassigned } => "no check rejects it",
            _ if self.untried().is_empty() => "it is the only value left to try",
            _ => "it is the lowest value left to try",
        };
        let blind_spot = self.unnoticed_repeat(cell, value).unwrap_or_default();
        format!("Assign {} = {value}: {why}.{blind_spot}", self.cell(cell))
    }

    /// Without GAC an all-different lets a repeat through, which would look like a bug if left unsaid.
    fn unnoticed_repeat(&self, cell: Cell, value: Value) -> Option<String> {
        let state = self.moment.state();
        let scopes = state.csp().constraints_on(cell).map(|id| self.constraint(id).scope());
        let is_twin =
            |&other: &Cell| state.value(other) == Some(value) && self.shape.must_differ(cell, other);
        let twin = self.cell(scopes.flatten().copied().find(is_twin)?);
        Some(format!(
            " {twin} holds {value} too, but their all-different is tested only at its last empty cell."
        ))
    }

    fn dead_end(&self, dead_end: DeadEnd) -> String {
        let why = match dead_end {
            DeadEnd::Emptied { constraint, variable } => {
                let constraint = name(self.shape, self.constraint(constraint));
                format!("{constraint} has emptied the domain of {}", self.cell(variable))
            }
            DeadEnd::Exhausted { variable, tried: false } => {
                format!("no value of {} passes", self.cell(variable))
            }
            DeadEnd::Exhausted { variable, .. } => {
                format!("{} has no value left to try", self.cell(variable))
            }
        };
        let mut path = self.moment.path().iter().rev().map(|choice| choice.variable);
        match path.find_map(|cell| Some((cell, self.moment.state().value(cell)?))) {
            Some((cell, value)) => {
                format!("Dead end: {why}. The search goes back to {} = {value}.", self.cell(cell))
            }
            None => format!("Dead end: {why}. There is no assignment to undo."),
        }
    }

    fn backtrack(&self, cell: Cell, value: Value) -> String {
        let state = self.moment.state();
        // At the dead end the cell itself had one value.
        let others: usize =
            state.variables().filter(|&other| other != cell).map(|other| state.domain(other).len()).sum();
        let restored = match others + 1 - self.at_dead_end {
            0 => String::new(),
            count => format!(", and put back the {} removed since", counted(count as u64, "value")),
        };
        format!("Undo {} = {value}{restored}. Left to try: {}.", self.cell(cell), or_nothing(self.untried()))
    }
}

fn or_nothing(values: Domain) -> String {
    if values.is_empty() { "nothing".to_owned() } else { phrases::values(values) }
}
