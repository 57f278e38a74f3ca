//! Exports of `play`.
