//! Exports of `step`.
