//! The tuned solver and the generator, against published answers and independent searches.

#[path = "../common/mod.rs"]
mod common;
mod generated;
mod published;
