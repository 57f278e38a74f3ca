//! What proves a fault. Correct solvers differ in every way but two: none accepts a board that is no
//! solution, and none gives up for good a branch that holds a solution which it has not found.

use super::Rules;
use super::board::{Action, Board, Placed, Step};
use super::course::Course;
use super::solutions::Solutions;
use crate::csp::constraints::rule::PerVariable;
use crate::csp::{Domain, Rule, Value};

/// How often the replay may start again because an earlier lost solution has come to light.
const MOST_REPLAYS: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) kind: Kind,
    /// The step at which it went wrong.
    pub(super) step: usize,
    /// The line that proves it, which is a later one if the solver might have come back.
    pub(super) line: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// It leaves the last board from which this solution could be reached.
    Lost(Vec<Value>),
    /// It calls a board solved that breaks a rule.
    Broken,
    /// It calls a board solved whose blanks cannot be filled, or can in several ways.
    Unfinished { can_be_filled: bool },
    /// It takes a solution back, and ends by saying that there is none.
    Rejected,
}

pub(super) fn first_fault(rules: &Rules, course: &Course, solutions: &mut Solutions) -> Option<Fault> {
    let mut replays = 1;
    loop {
        let mut replay = Replay::new(rules, course, solutions);
        let fault = course.steps.iter().enumerate().find_map(|(index, &step)| replay.take(index, step));
        let fault =
            fault.map(|fault| accepted_before_unwinding(rules, &course.steps, &fault).unwrap_or(fault));
        // With a mere sample of the solutions, one that is not in it may have been lost earlier.
        let end = [fault.as_ref().map(|fault| fault.step), replay.reached].into_iter().flatten().min();
        let mut end = end.unwrap_or(course.steps.len());
        if course.was_stopped {
            end = course.steps[..end]
                .iter()
                .rposition(|step| step.action != Action::Undo)
                .map_or(0, |last| last + 1);
        }
        if solutions.are_all || course.doubt.is_some() || replays == MOST_REPLAYS {
            return fault;
        }
        let board = Board::after(rules, &course.steps[..end]);
        if !solutions.finds_one_behind(&board, sound_depth(rules, &board, 0)) {
            return fault;
        }
        replays += 1;
    }
}

/// A solver may undo everything on its way out, and only then say `solved`. If the fault lies on that
/// way, and
/// the way starts from a full board that breaks a rule, then that board is what it has accepted.
fn accepted_before_unwinding(rules: &Rules, steps: &[Step], fault: &Fault) -> Option<Fault> {
    let is_no_undo = |step: &Step| step.action != Action::Undo;
    let end = steps[fault.step..]
        .iter()
        .find(|step| is_no_undo(step))
        .filter(|end| end.action == Action::Solved)?;
    let start = steps[..fault.step].iter().rposition(is_no_undo)? + 1;
    let board = Board::after(rules, &steps[..start]);
    let is_broken = board.is_full() && sound_depth(rules, &board, 0) < board.path.len();
    is_broken.then_some(Fault { kind: Kind::Broken, step: start, line: end.line })
}

/// How many of the board's assignments break no rule, where the first `known` do not.
pub(super) fn sound_depth(rules: &Rules, board: &Board<'_>, known: usize) -> usize {
    let is_sound = |level: usize| {
        let placed = board.path[level];
        rules.admits(placed.variable, placed.value)
            && rules.csp.constraints_on(placed.variable).all(|id| {
                let constraint = &rules.csp.constraints()[id];
                let mut tuple = PerVariable::new();
                tuple.extend(
                    constraint.scope().iter().map_while(|&other| board.value_before(level + 1, other)),
                );
                tuple.len() < constraint.scope().len() || constraint.holds(&tuple)
            })
    };
    (known..board.path.len()).find(|&level| !is_sound(level)).unwrap_or(board.path.len())
}

struct Replay<'a> {
    rules: &'a Rules,
    course: &'a Course,
    solutions: &'a mut Solutions,
    board: Board<'a>,
    /// The known solutions, arranged so that those which agree with the board come first.
    order: Vec<usize>,
    /// How many of them agree, before any assignment and after each.
    agreeing: Vec<usize>,
    is_found: Vec<bool>,
    /// So many assignments are known to break no rule. They are only tested when a board is full.
    tested: usize,
    /// The step that first completed a solution.
    reached: Option<usize>,
    /// Whether it has completed a solution without saying so.
    owes_solved: bool,
    /// The deepest of all losses, with its depth.
    closest: Option<(usize, Fault)>,
    last_descent: usize,
    last_assignment: usize,
}

impl<'a> Replay<'a> {
    fn new(rules: &'a Rules, course: &'a Course, solutions: &'a mut Solutions) -> Self {
        // A solver that may come back is judged by its ending, for which one solution is enough.
        let count = solutions.known.len();
        let count = if course.doubt.is_some() { count.min(2) } else { count };
        let is_assignment = |step: &Step| matches!(step.action, Action::Assign(..));
        Self {
            rules,
            course,
            solutions,
            board: Board::new(rules),
            order: (0..count).collect(),
            agreeing: vec![count],
            is_found: vec![false; count],
            tested: 0,
            reached: None,
            owes_solved: false,
            closest: None,
            last_descent: course
                .steps
                .windows(2)
                .rposition(|pair| pair.iter().all(is_assignment))
                .unwrap_or(0),
            last_assignment: course.steps.iter().rposition(is_assignment).unwrap_or(0),
        }
    }

    fn agreeing(&self) -> &[usize] {
        &self.order[..self.agreeing[self.board.path.len()]]
    }

    /// Whether the solutions that agree with the board are all that there are.
    fn knows_all(&self) -> bool {
        self.solutions.are_all && self.order.len() == self.solutions.known.len()
    }

    fn take(&mut self, index: usize, step: Step) -> Option<Fault> {
        let fault = |kind| Fault { kind, step: index, line: step.line };
        match step.action {
            Action::Assign(variable, value) => {
                let (known, count) = (&self.solutions.known, self.agreeing().len());
                let agreeing =
                    itertools::partition(&mut self.order[..count], |&one| known[one][variable] == value);
                self.agreeing.push(agreeing);
                self.board.take(step);
                if self.board.is_full() && self.breaks_nothing() {
                    self.note_solution(index);
                    self.owes_solved = true;
                }
                None
            }
            Action::Undo => {
                let lost = self.agreeing().iter().find(|&&one| !self.is_found[one]).copied();
                let depth = self.board.path.len();
                self.agreeing.pop();
                self.board.take(step);
                self.tested = self.tested.min(depth - 1);
                let lost = lost?;
                let loss = || fault(Kind::Lost(self.solutions.known[lost].clone()));
                if self.closest.as_ref().is_none_or(|&(deepest, _)| depth > deepest) {
                    self.closest = Some((depth, loss()));
                }
                // A solver that has what it came for, or is out of time, leaves everything on its way out.
                let goes_on = match self.reached {
                    None => !self.course.was_stopped || index < self.last_assignment,
                    Some(_) => self.course.has_undo_lines && index < self.last_descent,
                };
                (goes_on && self.course.doubt.is_none()).then(loss)
            }
            // With no undo lines, a silent search for all solutions ends on a board that it has rejected.
            Action::Solved if std::mem::take(&mut self.owes_solved) && !self.course.has_undo_lines => None,
            Action::Solved => {
                let flaw = self.flaw().map(fault);
                self.note_solution(index);
                flaw
            }
            Action::NoSolution => {
                let fault = match (self.reached, self.closest.take()) {
                    (Some(reached), _) => Fault { step: reached + 1, ..fault(Kind::Rejected) },
                    (None, Some((_, loss))) => loss,
                    (None, None) => fault(Kind::Lost(self.solutions.known.first()?.clone())),
                };
                Some(Fault { line: step.line, ..fault })
            }
        }
    }

    fn note_solution(&mut self, index: usize) {
        self.reached.get_or_insert(index);
        for place in 0..self.agreeing().len() {
            self.is_found[self.order[place]] = true;
        }
    }

    fn breaks_nothing(&mut self) -> bool {
        if !self.agreeing().is_empty() {
            return true;
        } else if self.board.is_full() && self.knows_all() {
            return false;
        }
        self.tested = sound_depth(self.rules, &self.board, self.tested);
        self.tested == self.board.path.len()
            && !(self.solutions.are_all && self.solutions.known.is_empty() && self.board.is_full())
    }

    /// What is wrong with calling the board solved. Blanks are no fault if propagation could have filled
    /// them.
    fn flaw(&mut self) -> Option<Kind> {
        // After a search for all solutions, a last "solved" speaks of no board.
        if self.reached.is_some() && !self.board.is_full() {
            return None;
        } else if !self.breaks_nothing() {
            return Some(Kind::Broken);
        } else if self.board.is_full() {
            return None;
        }
        // A variable that is in no constraint may be left out, so any one value does for it.
        let (csp, mut path) = (&self.rules.csp, self.board.path.clone());
        path.extend(self.board.blanks().filter(|&blank| csp.constraints_on(blank).len() == 0).filter_map(
            |variable| {
                Some(Placed {
                    variable,
                    value: csp.domains()[variable].min()?,
                    line: 0,
                    earlier: Domain::EMPTY,
                })
            },
        ));
        let (fillings, are_all) = self.solutions.below(&path, None, 2);
        match fillings.len() {
            0 if are_all => Some(Kind::Unfinished { can_be_filled: false }),
            2 if !self.course.starts_late => Some(Kind::Unfinished { can_be_filled: true }),
            _ => None,
        }
    }
}
