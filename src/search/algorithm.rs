use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{UnknownName, choose};

/// What a search concludes from each assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inference {
    /// Nothing: a value is tested when the search reaches it.
    None,
    /// Prunes through constraints that have one unassigned variable left.
    ForwardChecking,
    /// Prunes until every value has support in every constraint.
    Gac,
}

/// Which variable a search takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The lowest unassigned one.
    FirstUnassigned,
    /// Minimum remaining values, ties to the lowest.
    Mrv,
}

/// A textbook algorithm is an inference and a variable order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// What follows each assignment.
    pub inference: Inference,
    /// Which variable comes next.
    pub order: Order,
}

/// An algorithm by the name that commands and links use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Backtracking.
    Bt,
    /// Backtracking with MRV.
    BtMrv,
    /// Forward checking.
    Fc,
    /// Forward checking with MRV.
    #[default]
    FcMrv,
    /// Generalised arc consistency.
    Gac,
    /// Generalised arc consistency with MRV.
    GacMrv,
    /// The tuned solver. It is no textbook algorithm, and counts no checks.
    Fast,
}

impl Algorithm {
    /// The six whose checks are counted.
    pub const TEXTBOOK: &[Self] = &[Self::Bt, Self::BtMrv, Self::Fc, Self::FcMrv, Self::Gac, Self::GacMrv];
    /// Every algorithm.
    pub const ALL: &[Self] =
        &[Self::Bt, Self::BtMrv, Self::Fc, Self::FcMrv, Self::Gac, Self::GacMrv, Self::Fast];

    /// The two parts of a textbook algorithm; `None` for [`Algorithm::Fast`].
    pub fn strategy(self) -> Option<Strategy> {
        let (inference, order) = match self {
            Self::Bt => (Inference::None, Order::FirstUnassigned),
            Self::BtMrv => (Inference::None, Order::Mrv),
            Self::Fc => (Inference::ForwardChecking, Order::FirstUnassigned),
            Self::FcMrv => (Inference::ForwardChecking, Order::Mrv),
            Self::Gac => (Inference::Gac, Order::FirstUnassigned),
            Self::GacMrv => (Inference::Gac, Order::Mrv),
            Self::Fast => return None,
        };
        Some(Strategy { inference, order })
    }

    /// The name for tables and sentences, such as `FC+MRV`.
    pub fn label(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Bt => ("bt", "BT"),
            Self::BtMrv => ("bt-mrv", "BT+MRV"),
            Self::Fc => ("fc", "FC"),
            Self::FcMrv => ("fc-mrv", "FC+MRV"),
            Self::Gac => ("gac", "GAC"),
            Self::GacMrv => ("gac-mrv", "GAC+MRV"),
            Self::Fast => ("fast", "Fast"),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}

impl FromStr for Algorithm {
    type Err = UnknownName;
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        choose("algorithm", name, Self::ALL)
    }
}
