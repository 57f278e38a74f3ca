//! Exports of `solve`.
