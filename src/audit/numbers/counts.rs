//! The things that a solver may count, and how each follows from one search.

use strum::VariantArray;

use super::looks::{Look, Looks};
use super::method::Method;
use crate::csp::Variable;
use crate::search::{DeadEnd, Event, Inference, Moment, Observer, Order};

/// What programs call a count, whichever way they make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Heading {
    Nodes,
    Checks,
    Backtracks,
}

/// A way of counting, the commonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count {
    Assignments,
    Tried,
    Checks,
    Undone,
    Calls,
    FailedValues,
    Pruned,
    FailedCalls,
    AssignmentsAndRoot,
    Consistent,
    Rejected,
    DeadEnds,
    TestedValues,
    TriedAndRoot,
    CallsWithGivens,
    Looked(Look),
}

impl Count {
    /// The ways that make sense for a method, less those that are another's by definition.
    pub(super) fn all_for(method: &Method, has_givens: bool) -> Vec<Self> {
        let parts = method.parts();
        let (tests, to_first) = (parts.inference == Inference::None, !method.options.all);
        let is_plain = parts.order == Order::FirstUnassigned;
        let ways = [
            (Self::Assignments, true),
            (Self::Tried, tests),
            (Self::Checks, true),
            // A search for all solutions undoes every assignment.
            (Self::Undone, to_first),
            (Self::Calls, true),
            (Self::FailedValues, tests && to_first),
            (Self::Pruned, !tests),
            (Self::FailedCalls, to_first),
            (Self::AssignmentsAndRoot, !tests),
            (Self::Consistent, !tests),
            (Self::Rejected, tests && to_first),
            (Self::DeadEnds, to_first),
            (Self::TestedValues, tests && matches!(parts.order, Order::Mrv | Order::MrvDegree)),
            (Self::TriedAndRoot, tests),
            (Self::CallsWithGivens, is_plain && has_givens && !method.options.givens_in_turn),
        ];
        ways.into_iter().filter_map(|(count, applies)| applies.then_some(count)).collect()
    }

    /// Its name in JSON, and its words in a sentence, which the solver's name follows.
    pub(super) fn words(self, infers: bool) -> (&'static str, &'static str) {
        match self {
            Self::Assignments if infers => {
                ("assignments", "the assignments, which are also the values tried, of")
            }
            Self::Assignments => ("assignments", "the assignments (values that pass their checks) of"),
            Self::Tried => ("tried", "the values tried by"),
            Self::Checks => ("checks", "the consistency checks, as Gridlab counts them, of"),
            Self::Undone => ("backtracks", "the backtracks, counted as assignments undone, of"),
            Self::Calls if infers => ("calls", "the recursive calls, the first included, of"),
            Self::Calls => ("calls", "the recursive calls (the assignments plus one) of"),
            Self::FailedValues => {
                ("failed-values", "the backtracks, counted as values that fail at once or later, of")
            }
            Self::Pruned => ("pruned", "the values pruned by"),
            Self::FailedCalls => ("failed-calls", "the backtracks, counted as calls that fail, of"),
            Self::AssignmentsAndRoot => {
                ("assignments-and-root", "the assignments plus one, for the first call, of")
            }
            Self::Consistent => ("consistent", "the assignments that empty no domain, in"),
            Self::Rejected => ("rejected", "the values that a check rejects, in"),
            Self::DeadEnds if infers => ("dead-ends", "the dead ends, at which a domain is emptied, of"),
            Self::DeadEnds => ("dead-ends", "the dead ends, at which no value passes, of"),
            Self::TestedValues => ("tested-values", "the checks, counted as one for each value tested, of"),
            Self::TriedAndRoot => ("tried-and-root", "the values tried plus one, for the first call, of"),
            Self::CallsWithGivens => {
                ("calls-with-givens", "the recursive calls, with one for each given passed over, of")
            }
            Self::Looked(look) => look.words(),
        }
    }

    pub(super) fn headings(self) -> &'static [Heading] {
        match self {
            // Backtracking's values tried are also its checks, counted one for each value.
            Self::Tried => &[Heading::Nodes, Heading::Checks],
            Self::Checks | Self::TestedValues | Self::Looked(_) => &[Heading::Checks],
            Self::Undone | Self::FailedValues | Self::FailedCalls | Self::Rejected | Self::DeadEnds => {
                &[Heading::Backtracks]
            }
            Self::Pruned => &[],
            _ => &[Heading::Nodes],
        }
    }
}

/// Counts what the search's own counters leave out. Every count only ever grows.
#[derive(Clone, Default)]
pub(super) struct Tally {
    /// Calls that chose a variable or found a solution.
    calls: u64,
    failed_calls: u64,
    dead_ends: u64,
    rejected: u64,
    tested_values: u64,
    givens_passed: u64,
    /// The declared values of the variables that are open at the start, and at each level below.
    open_values: Vec<u64>,
    pub(super) looks: Option<Looks>,
}

impl Tally {
    pub(super) fn get(&self, count: Count, moment: &Moment) -> u64 {
        let counters = moment.counters();
        // The first call is made even if the inference before it fails.
        let calls = self.calls.max(1);
        match count {
            Count::Assignments => counters.assignments,
            Count::Tried => moment.tried(),
            Count::Checks => counters.checks,
            Count::Undone => counters.backtracks,
            Count::Calls => calls,
            Count::FailedValues => self.rejected + counters.backtracks,
            Count::Pruned => counters.pruned,
            Count::FailedCalls => self.failed_calls,
            Count::AssignmentsAndRoot => counters.assignments + 1,
            Count::Consistent => calls - 1,
            Count::Rejected => self.rejected,
            Count::DeadEnds => self.dead_ends,
            Count::TestedValues => self.tested_values,
            Count::TriedAndRoot => moment.tried() + 1,
            Count::CallsWithGivens => calls + self.givens_passed,
            Count::Looked(look) => self.looks.as_ref().map_or(0, |looks| looks.total(look)),
        }
    }

    /// A call that has come to this variable, or past the last, from the level above.
    fn call(&mut self, depth: usize, variable: Variable, moment: &Moment) {
        let (state, above) =
            (moment.state(), depth.checked_sub(1).map(|level| moment.path()[level].variable));
        let size = |variable: Variable| state.csp().domains()[variable].len() as u64;
        let open = above.map_or_else(
            || state.unassigned().map(size).sum(),
            |above| self.open_values[depth - 1] - size(above),
        );
        self.open_values.truncate(depth);
        self.open_values.push(open);
        self.calls += 1;
        self.tested_values += open;
        self.givens_passed += variable.saturating_sub(above.map_or(0, |above| above + 1)) as u64;
    }

    #[inline]
    pub(super) fn observe(&mut self, event: Event<'_>, moment: &Moment) {
        match event {
            Event::Chosen { variable, .. } => self.call(moment.path().len() - 1, variable, moment),
            // A search for all solutions ends with `Solved` too, but with nothing assigned.
            Event::Solved | Event::SolutionFound if moment.state().unassigned().next().is_none() => {
                self.call(moment.path().len(), moment.state().variables().len(), moment);
            }
            Event::DeadEnd(DeadEnd::Emptied { .. }) => self.dead_ends += 1,
            Event::DeadEnd(DeadEnd::Exhausted { tried, .. }) => {
                self.failed_calls += 1;
                self.dead_ends += u64::from(!tried);
            }
            _ => {}
        }
        if matches!(event, Event::Assigned { .. } | Event::DeadEnd(_)) {
            self.rejected = moment.tried() - moment.counters().assignments;
        }
        if let Some(looks) = &mut self.looks {
            looks.observe(event, moment);
        }
    }
}

/// A tally at work, which gives up a revision that would keep every other search waiting.
pub(super) struct Counting<'a> {
    pub(super) tally: &'a mut Tally,
    pub(super) is_too_slow: &'a dyn Fn() -> bool,
    pub(super) met_long_revision: bool,
}

impl Observer for Counting<'_> {
    #[inline]
    fn observe(&mut self, event: Event<'_>, moment: &Moment) {
        self.tally.observe(event, moment);
    }

    fn wants_pause(&self) -> bool {
        self.met_long_revision
    }

    fn wants_stop(&mut self, _: u64, _: u64) -> bool {
        self.met_long_revision = true;
        (self.is_too_slow)()
    }
}
