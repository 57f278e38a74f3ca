//! The six textbook algorithms: one search loop, three inferences and two variable orders.
//!
//! Read the files in this order:
//!
//! | File | What it explains |
//! |---|---|
//! | `depth_first.rs` | the loop: assign, infer, choose, backtrack |
//! | `backtracking.rs` | how a value is tested when nothing is inferred |
//! | `forward_checking.rs`, `gac.rs` | the two inferences |
//! | `order.rs` | first unassigned, and MRV |
//! | `observer.rs` | the events that a search reports |
//!
//! Where the code asks `O::DETAILED`, the detailed branch is the definition, one check at a time. The
//! other branch is a short cut to the same result, and can be skipped on a first reading.
//!
//! [`forward_check`] and [`enforce_gac`] offer the inferences on their own, for any CSP.
//!
//! # Nodes, budgets and checkpoints
//!
//! A [`Search`] works one *node* at a time. Node 0 is the root: the inference before the search.
//! Node `n` starts with assignment `n`. Each node goes on until the next assignment is due, so it
//! holds the inference, the choice of the next variable, the tests of its values, and any
//! backtracking. [`Search::run`] pauses between nodes, when its [`Budget`] is spent or its observer
//! asks. How a run is cut up changes no count and no event.
//!
//! A clone of a paused search is a checkpoint of a few kilobytes. To look inside node `n`, clone an
//! earlier checkpoint, run it to `Budget::assignments(n - 1)`, and visit one more node in detail.
//!
//! # Observers
//!
//! | Observer | Sees | Speed |
//! |---|---|---|
//! | `()` | nothing | full: the reports compile away |
//! | an [`Observer`] with `DETAILED = false` | choices, assignments, dead ends, backtracks | full, plus its own work |
//! | [`Detailed`] | also every check, revision and change of the queue | a call for each check |
//!
//! Each [`Event`] comes with the [`Moment`] just after it. Unless the observer is detailed, many
//! checks are answered at once with bit masks, but the counters at every event are the same.
//!
//! ```
//! use gridlab::csp::{Constraint, Csp, Domain, State};
//! use gridlab::search::{Algorithm, Budget, Detailed, Event, Outcome, Search};
//!
//! let csp = Csp::new(vec![Domain::range(1, 2); 2], vec![Constraint::NotEqual([0, 1])])?;
//! let mut search = Search::new(State::new(&csp), Algorithm::Bt.strategy().unwrap());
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

mod algorithm;
mod backtracking;
mod depth_first;
mod forward_checking;
mod gac;
mod moment;
mod observer;
mod order;
mod propagators;
mod queue;

pub use algorithm::{Algorithm, Inference, Order, Strategy};
pub use depth_first::{Budget, Outcome, Search};
pub use moment::{Choice, Counters, Moment};
pub use observer::{DeadEnd, Detailed, Event, Observer};
pub use propagators::{Propagation, enforce_gac, forward_check};
