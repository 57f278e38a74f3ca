//! Exports of `page`.
