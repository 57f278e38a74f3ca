//! Replays one node, and describes one of its steps from the event itself.

use super::cursor::{Cursor, Ledger};
use super::node::Stop;
use super::picture::{self, StepPicture, listed};
use super::pseudocode;
use super::state::{StepConstraint, StepKind, StepRemoval, StepState};
use super::words::{self, Narrator};
use crate::csp::{Constraint, ConstraintId, Domain, Value};
use crate::puzzle::{Model, Puzzle, digits_to_string};
use crate::search::{Algorithm, DeadEnd, Event, Moment, Order, Strategy};

/// How many of the queue's constraints a picture names.
const QUEUE_SHOWN: usize = 24;

/// Which search it is.
pub(super) struct Subject {
    pub(super) puzzle: Puzzle,
    pub(super) algorithm: Algorithm,
    pub(super) model: Model,
    pub(super) strategy: Strategy,
    /// The broken rule that makes a search pointless.
    pub(super) defect: Option<String>,
}

/// Step `index` of the node that starts at `before`.
pub(super) fn take(subject: &Subject, before: &Cursor, index: usize) -> StepPicture {
    let moment = before.search().moment();
    let cells = subject.puzzle.shape().cells();
    let mut camera = Camera {
        subject,
        wanted: index,
        seen: 0,
        picture: StepPicture::default(),
        rejected: vec![Domain::EMPTY; cells],
        struck: vec![Domain::EMPTY; cells],
        at_dead_end: 0,
        joined: 0,
    };
    if before.next.step == 0 {
        camera.seen = 1;
        if index == 0 {
            camera.capture(None, moment, &before.ledger);
        }
    }
    before.clone().visit_in_detail(&mut |event, moment, ledger| camera.observe(event, moment, ledger));
    let Camera { mut picture, joined, .. } = camera;
    picture.state.step = before.next.step + index as u64;
    picture.state.sentence += &words::joined(joined);
    picture
}

struct Camera<'a> {
    subject: &'a Subject,
    wanted: usize,
    /// The node's steps so far.
    seen: usize,
    picture: StepPicture,
    /// The values that backtracking has rejected since the latest assignment or backtrack.
    rejected: Vec<Domain>,
    /// What the latest check or revision took. It stays on show through a dead end.
    struck: Vec<Domain>,
    /// The values that all the cells had at the latest dead end, to tell how many come back.
    at_dead_end: usize,
    /// The constraints that the wanted step put on the queue.
    joined: u64,
}

impl Camera<'_> {
    fn observe(&mut self, event: Event<'_>, moment: &Moment, ledger: &Ledger) {
        let inference = self.subject.strategy.inference;
        if Stop::of(event, inference).is_some() {
            if self.seen <= self.wanted {
                self.remember(event, moment);
            }
            if self.seen == self.wanted {
                self.capture(Some(event), moment, ledger);
            }
            self.seen += 1;
        } else if self.seen == self.wanted + 1 {
            // What follows from the wanted step without being a step belongs to it.
            match event {
                Event::Queued { constraint, .. } => {
                    self.joined += 1;
                    self.enqueue(constraint, moment);
                }
                Event::Propagated => self.picture.state.sentence += words::propagated(inference),
                _ => {}
            }
        }
    }

    fn remember(&mut self, event: Event<'_>, moment: &Moment) {
        if let Event::DeadEnd(_) = event {
            self.at_dead_end = values_left(moment);
            return;
        }
        self.struck.fill(Domain::EMPTY);
        match event {
            Event::Checked { variable, value, passed: false, .. } => {
                self.struck[variable] = Domain::single(value);
                self.rejected[variable] = self.rejected[variable] | Domain::single(value);
            }
            Event::Revised { removed, .. } => {
                removed.iter().for_each(|removal| self.struck[removal.variable] = removal.values);
            }
            Event::Backtracked { .. } => self.rejected.fill(Domain::EMPTY),
            _ => {}
        }
    }

    fn enqueue(&mut self, id: ConstraintId, moment: &Moment) {
        self.picture.queue_length += 1;
        if self.picture.queue.len() < QUEUE_SHOWN {
            let constraint = &moment.state().csp().constraints()[id];
            self.picture.queue.push(words::short_name(self.subject.puzzle.shape(), constraint));
        }
    }

    /// With no event, it is step 0.
    fn capture(&mut self, event: Option<Event<'_>>, moment: &Moment, ledger: &Ledger) {
        let Subject { puzzle, strategy, defect, .. } = self.subject;
        let mut narrator = Narrator {
            shape: puzzle.shape(),
            strategy: *strategy,
            moment,
            rejected: &self.rejected,
            at_dead_end: self.at_dead_end,
            causes: Vec::new(),
        };
        let mut state = self.state(event, moment);
        state.sentence = match (event, defect) {
            (Some(event), _) => narrator.tell(event),
            (None, Some(defect)) => format!("There is no solution, so nothing is searched. {defect}"),
            (None, None) => narrator.start(),
        };
        self.picture = StepPicture {
            candidates: self.candidates(&state, moment),
            state,
            struck: self.struck.iter().copied().map(listed).collect(),
            causes: narrator.causes,
            line: pseudocode::line_of(*strategy, event),
            tree: picture::tree(moment, ledger),
            heat: ledger.heat.clone(),
            ..StepPicture::default()
        };
        moment.queue().for_each(|constraint| self.enqueue(constraint, moment));
    }

    fn state(&self, event: Option<Event<'_>>, moment: &Moment) -> StepState {
        let (now, counters) = (moment.state(), moment.counters());
        let (kind, cell, value, constraint) = match event {
            None if self.subject.defect.is_none() => (StepKind::Start, None, None, None),
            Some(Event::Chosen { variable, .. }) => (StepKind::Choice, Some(variable), None, None),
            Some(Event::Checked { constraint, variable, value, .. }) => {
                (StepKind::Check, Some(variable), Some(value), Some(constraint))
            }
            Some(Event::Revised { constraint, .. }) => (StepKind::Revision, None, None, Some(constraint)),
            Some(Event::Assigned { variable, value }) => {
                (StepKind::Assignment, Some(variable), Some(value), None)
            }
            Some(Event::DeadEnd(DeadEnd::Emptied { constraint, variable })) => {
                (StepKind::DeadEnd, Some(variable), None, Some(constraint))
            }
            Some(Event::DeadEnd(DeadEnd::Exhausted { variable, .. })) => {
                (StepKind::DeadEnd, Some(variable), None, None)
            }
            Some(Event::Backtracked { variable, value }) => {
                (StepKind::Backtrack, Some(variable), Some(value), None)
            }
            Some(Event::Solved) => (StepKind::Solved, None, None, None),
            _ => (StepKind::Unsolvable, None, None, None),
        };
        let (passed, removed) = match event {
            Some(Event::Checked { passed, .. }) => (Some(passed), &[][..]),
            Some(Event::Revised { removed, .. }) => (None, removed),
            _ => (None, &[][..]),
        };
        StepState {
            algorithm: self.subject.algorithm,
            model: self.subject.model,
            kind,
            ended: matches!(kind, StepKind::Solved | StepKind::Unsolvable),
            solution: now
                .values()
                .filter(|_| kind == StepKind::Solved)
                .map(|digits| digits_to_string(&digits)),
            assignments: counters.assignments,
            checks: counters.checks,
            pruned: counters.pruned,
            backtracks: counters.backtracks,
            values: now.variables().map(|cell| now.value(cell)).collect(),
            domains: now.variables().map(|cell| listed(now.domain(cell))).collect(),
            cell,
            value,
            passed,
            constraint: constraint.map(|id| self.constraint(&now.csp().constraints()[id])),
            removed: removed
                .iter()
                .map(|lost| StepRemoval { cell: lost.variable, values: listed(lost.values) })
                .collect(),
            ..StepState::default()
        }
    }

    fn constraint(&self, constraint: &Constraint) -> StepConstraint {
        StepConstraint {
            name: words::name(self.subject.puzzle.shape(), constraint),
            cells: constraint.scope().to_vec(),
            sum: if let Constraint::Sum(_, total) = *constraint { Some(total) } else { None },
        }
    }

    fn candidates(&self, state: &StepState, moment: &Moment) -> Vec<Vec<Value>> {
        let now = moment.state();
        // Plain backtracking has taken the value that it is checking out of the untried ones.
        let on_trial = match (state.passed, self.subject.strategy.order) {
            (Some(true), Order::FirstUnassigned) => state.value.into_iter().collect(),
            _ => Domain::EMPTY,
        };
        let candidates = |cell| match moment.path().last() {
            _ if now.value(cell).is_some() => Domain::EMPTY,
            Some(choice) if choice.variable == cell => choice.untried | on_trial,
            _ => now.domain(cell) - self.rejected[cell],
        };
        now.variables().map(|cell| listed(candidates(cell))).collect()
    }
}

fn values_left(moment: &Moment) -> usize {
    let state = moment.state();
    state.variables().map(|cell| state.domain(cell).len()).sum()
}
