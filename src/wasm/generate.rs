//! Exports of `generate`.
