//! Constraint solving on Tenner Grid and Sudoku, with counts that can be redone by hand.
//!
//! The modules are layers: each uses only those listed before it.

#![cfg_attr(feature = "shell", allow(dead_code, reason = "the shell exports little of the crate"))]

pub mod text;

pub mod csp;

pub mod search;

pub mod puzzle;

pub mod format;

pub mod fast;

pub mod deduce;

pub mod compare;
#[cfg(any(target_arch = "wasm32", test))]
mod edit;
pub mod explain;
pub mod generate;
pub mod play;
pub mod solve;
pub mod step;

#[cfg(target_arch = "wasm32")]
mod wasm;
