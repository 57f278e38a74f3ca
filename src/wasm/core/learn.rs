//! Exports of `learn`.
