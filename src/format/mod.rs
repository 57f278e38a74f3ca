//! Reading and writing puzzles and links.

pub mod link;
