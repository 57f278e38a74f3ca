//! What a search tells whoever is watching.

use super::moment::Moment;
use crate::csp::{ConstraintId, Domain, Removal, Value, Variable};

/// Something that a search has just done. Only a detailed observer sees those marked *detail*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Event<'a> {
    /// The next variable, with the values to try. Plain backtracking has not tested them yet.
    Chosen { variable: Variable, values: Domain },
    /// A variable got a value. Nothing has been inferred from it yet.
    Assigned { variable: Variable, value: Value },
    /// An inference ended without a dead end.
    Propagated,
    /// The search cannot go on from here. It goes back next, or ends.
    DeadEnd(DeadEnd),
    /// An assignment was undone, with every removal that followed it.
    Backtracked { variable: Variable, value: Value },
    /// The search has its solution, or all of them. It is the last event.
    Solved,
    /// There is nothing left to undo. It is the last event.
    Unsolvable,
    /// *Detail.* One consistency check. A value that fails stays in its domain until `Revised`.
    Checked { constraint: ConstraintId, variable: Variable, value: Value, passed: bool },
    /// *Detail.* Backtracking with MRV has tested all of a variable's values, and these pass.
    Tested { variable: Variable, passing: Domain },
    /// *Detail.* An inference turns to a constraint, which GAC has taken off its queue. The checks
    /// follow, and then `Revised`.
    Revising { constraint: ConstraintId },
    /// *Detail.* The values that failed are gone, lowest variable first. There may be none.
    Revised { constraint: ConstraintId, removed: &'a [Removal] },
    /// *Detail.* A constraint joined GAC's queue, because that variable was assigned or lost a
    /// value; with no variable, because the search is starting.
    Queued { constraint: ConstraintId, because: Option<Variable> },
    /// *Detail.* An arc joined AC-3's queue.
    ArcQueued { constraint: ConstraintId, variable: Variable },
    /// *Detail.* AC-3 has taken an arc off its queue. The checks follow, and then `Revised`.
    RevisingArc { constraint: ConstraintId, variable: Variable },
    /// LCV has found how many values of other variables this value would rule out.
    Scored { variable: Variable, value: Value, score: usize },
    /// Backjumping goes back from a variable with no value left to the latest that it blames.
    Jumping { from: Variable, to: Option<Variable> },
    /// A search for every solution has found one, and goes on.
    SolutionFound,
    /// Local search has made its last move, or a revision was given up. It is the last event.
    Stopped,
}

impl Event<'_> {
    #[inline(always)]
    pub(super) fn is_detail(self) -> bool {
        use Event::{ArcQueued, Checked, Queued, Revised, Revising, RevisingArc, Tested};
        matches!(self, Checked { .. } | Tested { .. } | Revising { .. } | Revised { .. })
            || matches!(self, Queued { .. } | ArcQueued { .. } | RevisingArc { .. })
    }
}

/// Why a search has to go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum DeadEnd {
    /// The constraint removed the variable's last value. If it emptied several, this is the lowest.
    Emptied { constraint: ConstraintId, variable: Variable },
    /// The chosen variable has no value left to try. `tried` says whether any was assigned.
    Exhausted { variable: Variable, tried: bool },
}

/// Watches a search. `()` watches nothing and costs nothing.
pub trait Observer {
    /// Whether it also wants the events marked *detail*.
    const DETAILED: bool = false;

    /// Whether it wants a `Checked` for each value when a constraint answers for a whole domain.
    #[doc(hidden)]
    const EVERY_VALUE: bool = Self::DETAILED;

    /// Called with each event and the moment just after it.
    fn observe(&mut self, event: Event<'_>, moment: &Moment);

    /// Asked after each node; true makes [`Search::run`](super::Search::run) return.
    fn wants_pause(&self) -> bool {
        false
    }

    /// Asked now and then inside an inference that has many tuples to go through; true ends the
    /// search for good. It is told the tuples of this node so far, and what the count of checks
    /// will be after this revision.
    fn wants_stop(&mut self, _tuples: u64, _checks: u64) -> bool {
        false
    }
}

impl Observer for () {
    #[inline(always)]
    fn observe(&mut self, _: Event<'_>, _: &Moment) {}
}

/// A closure as a detailed observer. All closures share one compiled copy of the search.
pub struct Detailed<'a>(pub &'a mut dyn FnMut(Event<'_>, &Moment));

impl Observer for Detailed<'_> {
    const DETAILED: bool = true;

    fn observe(&mut self, event: Event<'_>, moment: &Moment) {
        (self.0)(event, moment);
    }
}
