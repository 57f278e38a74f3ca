//! What release 1 promised of `search`, and nothing uses any more.

#![allow(deprecated, reason = "it is made of itself")]

use super::{Algorithm, Inference, Order, Parts, Search};
use crate::csp::State;

/// An inference and a variable order.
#[deprecated = "use `Parts`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// What follows each assignment.
    pub inference: Inference,
    /// Which variable comes next.
    pub order: Order,
}

impl Algorithm {
    /// The six classic algorithms.
    #[deprecated = "use `Algorithm::CLASSIC` or `Algorithm::textbook`"]
    pub const TEXTBOOK: &[Self] = Self::CLASSIC;
    /// The six classic algorithms and `fast`.
    #[deprecated = "use `Algorithm::all`"]
    pub const ALL: &[Self] =
        &[Self::Bt, Self::BtMrv, Self::Fc, Self::FcMrv, Self::Gac, Self::GacMrv, Self::Fast];

    /// Its inference and variable order, if it has no other parts.
    #[deprecated = "use `Algorithm::parts`"]
    pub fn strategy(self) -> Option<Strategy> {
        let parts @ Parts { inference, order, .. } = self.parts()?;
        (parts == Parts::new(inference, order)).then_some(Strategy { inference, order })
    }
}

impl Search {
    /// A search for the first solution.
    #[deprecated = "use `Search::depth_first`"]
    pub fn new(state: State, strategy: Strategy) -> Self {
        Self::depth_first(state, Parts::new(strategy.inference, strategy.order))
    }

    /// The inference and the variable order.
    #[deprecated = "use `Search::parts`"]
    pub fn strategy(&self) -> Strategy {
        let Parts { inference, order, .. } = self.parts().unwrap_or_default();
        Strategy { inference, order }
    }
}
