//! The six textbook algorithms.

mod algorithm;

pub use algorithm::{Algorithm, Inference, Order, Strategy};
