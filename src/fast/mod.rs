//! The tuned solver.
