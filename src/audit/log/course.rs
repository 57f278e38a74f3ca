//! From a log's moves to the course of one depth-first search, with every undo spelt out.

use super::Rules;
use super::board::{Action, Board, FOREIGN, Step};
use super::read::Move;
use crate::csp::{Value, Variable};

/// Why a branch that the log leaves may not have been given up for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// At this line it tries a value again, or another variable: it scores by trial, or restarts.
    Revisits(u32),
    /// It changes values on a full board, as local search does.
    Repairs,
    /// Some assignments are not in the log: its start is cut off, or propagation made them.
    Gaps,
    /// It also branches on variables that the problem does not have.
    Strangers,
}

#[derive(Default)]
pub(super) struct Course {
    pub(super) steps: Vec<Step>,
    pub(super) doubt: Option<Doubt>,
    pub(super) has_undo_lines: bool,
    /// It undoes what it never assigned, so its start is cut off.
    pub(super) starts_late: bool,
    /// It says that it met a limit, so its last undos only unwind.
    pub(super) was_stopped: bool,
    /// The line at which another search starts.
    pub(super) second_search: Option<u32>,
}

struct Builder<'a> {
    rules: &'a Rules,
    course: Course,
    board: Board<'a>,
    /// Each variable's last assignment, whether or not it is still in force.
    latest: Vec<Option<Step>>,
    /// A variable that was undone before anything was assigned.
    stray: Option<Variable>,
    has_gone_back: bool,
    has_solved: bool,
    /// A `no solution` counts only if the search does not go on after it.
    no_solution: Option<u32>,
    /// Whether it did go on after one, so that the words may speak of any branch.
    has_said_it_of_a_branch: bool,
}

impl Course {
    pub(super) fn of(rules: &Rules, moves: &[(u32, Move)], doubt: Option<Doubt>) -> Self {
        let mut builder = Builder {
            rules,
            course: Self { steps: Vec::with_capacity(moves.len()), doubt, ..Self::default() },
            board: Board::new(rules),
            latest: vec![None; rules.statement.variables.len()],
            stray: None,
            has_gone_back: false,
            has_solved: false,
            no_solution: None,
            has_said_it_of_a_branch: false,
        };
        let start = moves.iter().position(|(_, made)| matches!(made, Move::Assign(..))).unwrap_or(0);
        for (place, &(line, made)) in moves.iter().enumerate() {
            match made {
                // Before the search, such words are a heading.
                Move::Solved | Move::NoSolution if place < start => {}
                Move::Assign(variable, value) if builder.starts_again(variable, value) => {
                    builder.course.second_search = Some(line);
                    break;
                }
                Move::Assign(variable, value) => builder.assign(line, variable, value),
                Move::Undo(variable) => builder.undo(line, variable),
                Move::SaidToBeSolved if !builder.board.is_full() || builder.no_solution.is_some() => {}
                Move::Solved | Move::SaidToBeSolved => builder.solved(line),
                Move::NoSolution => builder.no_solution = builder.no_solution.or(Some(line)),
                Move::Stopped => builder.course.was_stopped = true,
            }
        }
        let is_on_a_branch = builder.has_said_it_of_a_branch && builder.has_begun();
        if let Some(line) = builder
            .no_solution
            .filter(|_| !builder.has_solved && !builder.course.was_stopped && !is_on_a_branch)
        {
            builder.go_back(line, 0);
            builder.take(line, Action::NoSolution);
        }
        builder.course
    }
}

impl Builder<'_> {
    fn take(&mut self, line: u32, action: Action) {
        self.course.steps.push(Step { line, action });
        self.board.take(Step { line, action });
    }

    fn doubt(&mut self, doubt: Doubt) {
        self.course.doubt.get_or_insert(doubt);
    }

    fn go_back(&mut self, line: u32, depth: usize) {
        (depth..self.board.path.len()).for_each(|_| self.take(line, Action::Undo));
    }

    fn has_begun(&self) -> bool {
        self.board.path.iter().any(|placed| self.rules.given(placed.variable).is_none())
    }

    fn last_action(&self) -> Option<Action> {
        self.course.steps.last().map(|step| step.action)
    }

    /// Whether an assignment after an ending belongs to another search, and not to one for all solutions.
    fn starts_again(&self, variable: Variable, value: Value) -> bool {
        if !self.has_solved && self.no_solution.is_none() {
            return false;
        }
        let (path, level) = (&self.board.path, self.board.level(variable));
        let is_repeat =
            level.is_some_and(|level| path[level].value == value || path[level].earlier.contains(value));
        let leaves_root = path.is_empty()
            && self
                .board
                .tried
                .is_some_and(|tried| tried.variable != variable || tried.values.contains(value));
        if self.last_action() == Some(Action::Solved) {
            let skips_undos = self.course.has_undo_lines && level.is_some_and(|level| level + 1 < path.len());
            level.is_none()
                || is_repeat
                || skips_undos
                || self.course.doubt == Some(Doubt::Repairs) && !self.board.is_full()
        } else {
            leaves_root && self.course.doubt.is_none()
                || self.no_solution.is_some() && is_repeat && level == Some(0)
        }
    }

    /// An assignment to a variable that has a value undoes that one, and all after it.
    fn assign(&mut self, line: u32, variable: Variable, value: Value) {
        self.has_said_it_of_a_branch |= self.no_solution.take().is_some();
        self.course.was_stopped = false;
        if self.last_action() == Some(Action::Assign(variable, value)) {
            return;
        }
        if let Some(level) = self.board.level(variable) {
            self.note_retreat(level);
            self.go_back(line, level);
        }
        if self.board.tried.is_some_and(|tried| tried.variable != variable || tried.values.contains(value)) {
            self.doubt(Doubt::Revisits(line));
        }
        self.take(line, Action::Assign(variable, value));
        self.latest[variable] = self.course.steps.last().copied();
    }

    /// Some solvers undo a variable that no value has passed for, or undo only the one that they jump to.
    fn undo(&mut self, line: u32, variable: Variable) {
        self.course.has_undo_lines = true;
        match self.board.level(variable) {
            Some(level) => {
                self.has_said_it_of_a_branch |= self.no_solution.take().is_some();
                self.note_retreat(level);
                self.has_gone_back = true;
                self.go_back(line, level);
            }
            None => {
                let is_unknown = self.latest[variable].is_none() && self.rules.given(variable).is_none();
                if is_unknown && self.board.path.is_empty() {
                    // One such undo may be of a first value that was rejected, and so never logged.
                    if self.has_gone_back || self.stray.is_some_and(|other| other != variable) {
                        self.course.starts_late = true;
                        self.doubt(Doubt::Gaps);
                    }
                    self.stray = Some(variable);
                }
            }
        }
    }

    /// Local search fills the board, and then changes any variable.
    fn note_retreat(&mut self, level: usize) {
        let is_first = level + 1 < self.board.path.len() && !std::mem::replace(&mut self.has_gone_back, true);
        if is_first && self.board.is_full() && !self.has_solved {
            self.course.doubt = Some(Doubt::Repairs);
        }
    }

    fn solved(&mut self, line: u32) {
        if self.last_action() == Some(Action::Solved)
            || self.no_solution.is_some() && self.board.path.is_empty()
        {
            return;
        }
        if self.course.doubt == Some(Doubt::Repairs) && !self.has_solved {
            // The values that local search did not change are still in force.
            for step in self.latest.clone().into_iter().flatten() {
                if let Action::Assign(variable, value) = step.action
                    && value != FOREIGN
                    && self.board.level(variable).is_none()
                {
                    self.take(step.line, step.action);
                }
            }
        }

        if !self.has_solved
            && self.has_begun()
            && self.board.blanks().any(|blank| self.latest[blank].is_none())
        {
            self.doubt(Doubt::Gaps);
        }
        (self.has_solved, self.no_solution) = (true, None);
        self.take(line, Action::Solved);
    }
}
