//! Exports of `hint`.
