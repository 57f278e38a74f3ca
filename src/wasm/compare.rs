//! Exports of `compare`.
