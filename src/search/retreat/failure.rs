use crate::search::observer::DeadEnd;

/// Why a search goes back.
#[derive(Clone, Copy)]
pub(in crate::search) enum Failure {
    DeadEnd(DeadEnd),
    /// It has a solution, and is looking for all of them.
    WantsMore,
}
