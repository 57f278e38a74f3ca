//! One node of the search, opened up into its steps.

use serde::Deserialize;

use super::cursor::{Cursor, Look, look};
use super::pace::Place;
use crate::csp::Variable;
use crate::search::{Event, Inference};

/// How far one move goes. The start and the end of the search stop every move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stride {
    /// One step: at most one check or revision.
    #[default]
    Step,
    /// The same, but past checks that pass and revisions that remove nothing.
    Effect,
    /// To an assignment.
    Assignment,
    /// To a dead end.
    DeadEnd,
}

/// What kind of stop a step is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Idle,
    Effect,
    Assignment,
    DeadEnd,
    Terminus,
}

impl Stop {
    /// `None` for an event that is not a step. This is the definition that links rest on.
    pub(super) fn of(event: Event<'_>, inference: Inference) -> Option<Self> {
        Some(match event {
            Event::Checked { .. } if inference != Inference::None => return None,
            Event::Checked { passed: true, .. } | Event::Revised { removed: [], .. } => Self::Idle,
            Event::Checked { .. } | Event::Revised { .. } => Self::Effect,
            Event::Chosen { .. } | Event::Backtracked { .. } => Self::Effect,
            Event::Assigned { .. } => Self::Assignment,
            Event::DeadEnd(_) => Self::DeadEnd,
            Event::Solved | Event::Unsolvable => Self::Terminus,
            _ => return None,
        })
    }

    pub(super) fn ends(self, stride: Stride) -> bool {
        match stride {
            Stride::Step => true,
            Stride::Effect => self != Self::Idle,
            Stride::Assignment => matches!(self, Self::Assignment | Self::Terminus),
            Stride::DeadEnd => matches!(self, Self::DeadEnd | Self::Terminus),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) place: Place,
    pub(super) stop: Stop,
}

pub(super) struct Node {
    pub(super) before: Cursor,
    pub(super) after: Cursor,
    /// One for each step. The first is the node's assignment, or in the root step 0.
    pub(super) marks: Vec<Mark>,
}

impl Node {
    pub(super) fn open(before: Cursor) -> Self {
        let (first, inference) = (before.next, before.search().strategy().inference);
        let mut marks = Vec::new();
        if first.step == 0 {
            marks.push(Mark { place: first, stop: Stop::Terminus });
        }
        let mut after = before.clone();
        after.visit_in_detail(&mut |event, moment, _| {
            if let Some(stop) = Stop::of(event, inference) {
                let (offset, checks) = (marks.len() as u64, moment.counters().checks);
                marks
                    .push(Mark { place: Place { step: first.step + offset, checks, offset, ..first }, stop });
            }
        });
        debug_assert_eq!(after.next.step, first.step + marks.len() as u64, "the ledger miscounted");
        Self { before, after, marks }
    }

    /// How a cell looks at each step.
    pub(super) fn looks(&self, cell: Variable) -> Vec<Look> {
        let search = self.before.search();
        let mut looks = Vec::new();
        if self.before.next.step == 0 {
            looks.push(look(search.moment(), cell));
        }
        self.before.clone().visit_in_detail(&mut |event, moment, _| {
            if Stop::of(event, search.strategy().inference).is_some() {
                looks.push(look(moment, cell));
            }
        });
        looks
    }
}
