//! The exports of `gridlab.js`: everything that reads, searches or explains.

mod arguments;
mod bench;
mod check;
mod clock;
mod compare;
mod edit;
mod exercise;
mod explain;
mod format;
mod generate;
mod hint;
mod solve;
mod step;
