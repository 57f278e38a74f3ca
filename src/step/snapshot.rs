//! Replays one node, and describes one of its steps from the event itself.

use super::history::History;
use super::node::Node;
use super::picture::{self, InferenceSummary, StepPicture, listed};
use super::state::{StepKind, StepState};
use super::subject::Subject;
use super::words::{self, Narrator, Told};
use super::{panel, pseudocode};
use crate::csp::{ConstraintId, Domain, Removal, Value, Variable};
use crate::search::{Event, Inference, Moment, broken_constraints};

/// How many of the queue's constraints or arcs a picture names.
const QUEUE_SHOWN: usize = 24;

/// Step `index` of the node.
pub(super) fn take(subject: &Subject, node: &Node, index: usize) -> StepPicture {
    let (before, step) = (&node.before, node.marks[index].place.step);
    let none = vec![Domain::EMPTY; subject.statement.variables.len()];
    let mut replay = Replay {
        subject,
        wanted: index,
        seen: 0,
        picture: StepPicture::default(),
        rejected: none.clone(),
        struck: Vec::new(),
        inferred: none.clone(),
        ends_inference: index == node.inference_end && step > 0,
        before_undoing: none,
        restored: Vec::new(),
        arc: None,
        jump: None,
        joined: 0,
    };
    if before.next.step == 0 {
        replay.seen = 1;
        if index == 0 {
            replay.describe(None, before.moment(), &before.history);
        }
    }
    before.replay_to(step, &mut |event, stop, moment, history| {
        replay.observe(event, stop.is_some(), moment, history);
    });
    let Replay { mut picture, joined, .. } = replay;
    picture.state.step = step;
    picture.state.sentence += &words::joined(subject, joined);
    picture
}

/// Follows a node's events up to the wanted step, keeping what its description needs.
struct Replay<'a> {
    subject: &'a Subject,
    wanted: usize,
    /// The node's steps so far.
    seen: usize,
    picture: StepPicture,
    /// The values that backtracking has rejected since the latest assignment or backtrack.
    rejected: Vec<Domain>,
    /// What the latest check or revision took. It stays on show through a dead end.
    struck: Vec<Removal>,
    /// What all the node's revisions have taken.
    inferred: Vec<Domain>,
    /// Whether the wanted step is the last of the node's inference.
    ends_inference: bool,
    /// The domains from which the next undoing starts.
    before_undoing: Vec<Domain>,
    restored: Vec<Removal>,
    /// The variable of AC-3's latest arc.
    arc: Option<Variable>,
    /// Where a jump that is under way ends, if anywhere.
    jump: Option<Option<Variable>>,
    /// The constraints or arcs that the wanted step put on the queue.
    joined: u64,
}

impl Replay<'_> {
    fn observe(&mut self, event: Event<'_>, is_step: bool, moment: &Moment, history: &History) {
        if is_step {
            if self.seen <= self.wanted {
                self.remember(event, moment);
            }
            if self.seen == self.wanted {
                self.describe(Some(event), moment, history);
            }
            self.seen += 1;
            return;
        }
        // What follows from the wanted step without being a step belongs to it.
        let follows = self.seen == self.wanted + 1;
        match event {
            Event::RevisingArc { variable, .. } => self.arc = Some(variable),
            Event::Queued { constraint, .. } if follows => self.join_queue(constraint, None),
            Event::ArcQueued { constraint, variable } if follows => {
                self.join_queue(constraint, Some(variable))
            }
            Event::Propagated if follows => {
                self.picture.state.sentence += words::propagated(self.subject, self.picture.state.kind)
            }
            _ => {}
        }
    }

    fn remember(&mut self, event: Event<'_>, moment: &Moment) {
        let state = moment.state();
        self.restored.clear();
        if !matches!(event, Event::DeadEnd(_) | Event::Jumping { .. }) {
            self.struck.clear();
        }
        match event {
            Event::Checked { variable, value, passed: false, .. } => {
                self.struck.push(Removal { variable, values: Domain::single(value) });
                self.rejected[variable] = self.rejected[variable] | Domain::single(value);
            }
            Event::Revised { removed, .. } => {
                self.struck.extend(removed);
                for &Removal { variable, values } in removed {
                    self.inferred[variable] = self.inferred[variable] | values;
                }
            }
            Event::DeadEnd(_) | Event::SolutionFound => self.jump = None,
            Event::Jumping { to, .. } => self.jump = Some(to),
            Event::Backtracked { variable: undone, .. } => {
                self.rejected.fill(Domain::EMPTY);
                let gain = |variable| Removal {
                    variable,
                    values: state.domain(variable) - self.before_undoing[variable],
                };
                let others = state.variables().filter(|&variable| variable != undone);
                self.restored = others.map(gain).filter(|gain| !gain.values.is_empty()).collect();
            }
            _ => {}
        }
        if matches!(event, Event::DeadEnd(_) | Event::SolutionFound | Event::Backtracked { .. }) {
            self.before_undoing = state.variables().map(|variable| state.domain(variable)).collect();
        }
    }

    fn join_queue(&mut self, constraint: ConstraintId, variable: Option<Variable>) {
        self.joined += 1;
        self.show_in_queue(constraint, variable);
    }

    fn show_in_queue(&mut self, constraint: ConstraintId, variable: Option<Variable>) {
        self.picture.queue_length += 1;
        if self.picture.queue.len() < QUEUE_SHOWN {
            self.picture.queue.push(match variable {
                Some(variable) => self.subject.arc(constraint, variable),
                None => self.subject.short_constraint(constraint),
            });
        }
    }

    /// With no event, it is step 0.
    fn describe(&mut self, event: Option<Event<'_>>, moment: &Moment, history: &History) {
        let Self { subject, arc, jump, .. } = *self;
        let narrator =
            Narrator { subject, moment, rejected: &self.rejected, restored: &self.restored, arc, jump };
        let Told { words: sentence, causes } = match (event, &subject.defect) {
            (Some(event), _) => narrator.tell(event),
            (None, Some(defect)) => format!("There is no solution, so nothing is searched. {defect}").into(),
            (None, None) => narrator.start().into(),
        };
        let mut state = StepState { sentence, ..StepState::at(subject, event, moment) };
        if state.kind == StepKind::Revision {
            state.cell = arc;
        }
        let choice = match (event, subject.parts()) {
            (Some(Event::Chosen { variable, .. }), Some(parts)) => {
                panel::of_choice(subject, variable, narrator.reason(parts, variable))
            }
            _ => None,
        };
        let scores = event.and_then(|event| panel::of_scores(subject, moment, event));
        let (now, is_local) = (moment.state(), subject.parts().is_none());
        let broken = is_local
            .then(|| broken_constraints(now))
            .into_iter()
            .flatten()
            .flat_map(|id| now.csp().scope(id));
        self.picture = StepPicture {
            candidates: self.candidates(&state, moment),
            state,
            struck: now.variables().map(|variable| listed(Removal::of(variable, &self.struck))).collect(),
            restored: now.variables().map(|variable| listed(Removal::of(variable, &self.restored))).collect(),
            causes,
            in_conflict: itertools::Itertools::unique(broken.copied()).collect(),
            line: pseudocode::line_of(&subject.options, event),
            panels: [choice, scores, panel::of_conflict_sets(subject, moment)]
                .into_iter()
                .flatten()
                .collect(),
            queue_title: match subject.parts().map(|parts| parts.inference) {
                Some(Inference::Gac) => Some("Queue of constraints"),
                Some(Inference::Ac3) => Some("Queue of arcs"),
                _ => None,
            },
            tree: picture::tree(subject, moment, history),
            jump_to: jump.flatten(),
            summary: self.summary(moment, history),
            assigned: picture::assigned(subject, moment),
            heat: history.heat.clone(),
            ..StepPicture::default()
        };
        moment.queue().for_each(|constraint| self.show_in_queue(constraint, None));
        moment.arcs().for_each(|(constraint, variable)| self.show_in_queue(constraint, Some(variable)));
    }

    fn summary(&self, moment: &Moment, history: &History) -> Option<InferenceSummary> {
        let inference = self.subject.parts()?.inference;
        (self.ends_inference && inference != Inference::None).then(|| InferenceSummary {
            cell: history.latest.map(|(variable, _)| variable),
            struck: self.inferred.iter().copied().map(listed).collect(),
            sentence: words::summary(self.subject, inference, moment.state(), history, &self.inferred),
        })
    }

    fn candidates(&self, state: &StepState, moment: &Moment) -> Vec<Vec<Value>> {
        let now = moment.state();
        let candidates = |variable| match moment.path().last() {
            _ if now.value(variable).is_some() => Domain::EMPTY,
            Some(choice) if choice.variable == variable => {
                // The value that is being checked has left the untried ones.
                choice.untried | state.value.filter(|_| state.passed == Some(true)).into_iter().collect()
            }
            _ => now.domain(variable) - self.rejected[variable],
        };
        now.variables().map(|variable| listed(candidates(variable))).collect()
    }
}
