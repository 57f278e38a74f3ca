//! Exports of `format`.
