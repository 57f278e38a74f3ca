//! The textbook's algorithms: one depth-first loop with four choices in it, and local search.
//!
//! Start with `depth_first.rs`. Each choice that it leaves open has a folder, with one short file
//! for each way to make it, and the list of them in `mod.rs`:
//!
//! | Folder | The question | The answers |
//! |---|---|---|
//! | `inference/` | What follows from an assignment? | backtracking, forward checking, AC-3, GAC |
//! | `variable_order/` | Which variable is next? | the first, MRV, degree, MRV then degree |
//! | `value_order/` | Which value is tried first? | as declared, LCV |
//! | `retreat/` | How far back after a dead end? | one level, backjumping |
//!
//! `min_conflicts.rs` stands beside them. All of them count and report through `context.rs`.
//! [`forward_check`], [`enforce_gac`] and [`propagate`] offer the inferences on their own.
//!
//! # Nodes, budgets and checkpoints
//!
//! A [`Search`] works one *node* at a time. Node 0 is the root: the inference before the search.
//! Node `n` starts with assignment `n`. Each node goes on until the next assignment is due, so it
//! holds the inference, the choice of the next variable, the tests of its values, and any
//! backtracking. [`Search::run`] pauses between nodes, when its [`Budget`] is spent or its observer
//! asks. How a run is cut up changes no count and no event.
//!
//! A clone of a paused search is a checkpoint. To look inside node `n`, clone an earlier
//! checkpoint, run it to `Budget::assignments(n - 1)`, and visit one more node with an observer.
//!
//! # Observers
//!
//! The same code runs whoever watches. Each [`Event`] comes with the [`Moment`] just after it, and
//! for the observer `()` the reports compile away.
//!
//! ```
//! use gridlab::csp::{Constraint, Csp, Domain, State};
//! use gridlab::search::{Algorithm, Budget, Detailed, Event, Outcome, Search};
//!
//! let csp = Csp::in_given_order(vec![Domain::range(1, 2); 2], vec![Constraint::NotEqual([0, 1])])?;
//! let mut search = Search::depth_first(State::new(&csp), Algorithm::Bt.parts().unwrap());
//! let mut checked = Vec::new();
//! let outcome = search.run(Budget::UNLIMITED, &mut Detailed(&mut |event, _| {
//!     if let Event::Checked { variable, value, passed, .. } = event {
//!         checked.push((variable, value, passed));
//!     }
//! }));
//! assert_eq!(outcome, Some(Outcome::Solved));
//! assert_eq!(checked, [(1, 1, false), (1, 2, true)]);
//! assert_eq!(search.moment().state().values(), Some(vec![1, 2]));
//! # Ok::<(), gridlab::csp::CspError>(())
//! ```

#[macro_use]
mod about;
mod algorithm;
mod context;
mod depth_first;
mod inference;
mod menu;
mod min_conflicts;
mod moment;
mod observer;
mod parts;
mod propagators;
mod queue;
#[path = "../release1/search.rs"]
mod release1;
mod retreat;
mod run;
mod value_order;
mod variable_order;

#[doc(hidden)]
pub use about::About;
pub(crate) use about::{Line, Lit};
pub use algorithm::Algorithm;
pub use inference::Inference;
#[doc(hidden)]
pub use menu::{AlgorithmFacts, PartChoice, PartMenu};
pub use moment::{Choice, Counters, Moment};
pub use observer::{DeadEnd, Detailed, Event, Observer};
pub use parts::Parts;
#[doc(hidden)]
pub use propagators::propagate_until;
pub use propagators::{Propagation, enforce_gac, forward_check, propagate};
#[allow(deprecated, reason = "it is promised")]
pub use release1::Strategy;
pub use retreat::Retreat;
pub use run::{Budget, Outcome, Search};
pub use value_order::ValueOrder;
pub use variable_order::Order;
pub(crate) use variable_order::{Hindsight, Reason};

pub(crate) use min_conflicts::{ABOUT as MIN_CONFLICTS, MAX_MOVES, broken_constraints};
pub(crate) use propagators::propagate_watched;
pub(crate) use retreat::conflict_set;
