//! Exports of `explain`.
