//! Algorithms by the names that commands and links use.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::inference::Inference;
use super::min_conflicts;
use super::parts::Parts;
use super::retreat::Retreat;
use super::value_order::ValueOrder;
use super::variable_order::Order;
use crate::text::{UnknownName, listed};

/// An algorithm. It displays, parses and serialises as its name, such as `fc-mrv-lcv`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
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
    /// Any other depth-first search: see [`Algorithm::of`].
    Composed(Composed),
    /// Local search.
    MinConflicts,
}

/// Parts that go together, and are not those of a classic algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Composed(Parts);

struct Entry {
    algorithm: Algorithm,
    name: String,
    label: String,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry =
        |algorithm, name: &str, label: &str| Entry { algorithm, name: name.into(), label: label.into() };
    let textbook = Parts::combinations().filter_map(|parts| {
        let name = parts.name();
        let label = name.to_ascii_uppercase().replace('-', "+").replace("AC3", "AC-3");
        Some(entry(Algorithm::of(parts)?, &name, &label))
    });
    let local = entry(Algorithm::MinConflicts, min_conflicts::ABOUT.name, "Min-conflicts");
    textbook.chain([local, entry(Algorithm::Fast, "fast", "Fast")]).collect()
});

impl Algorithm {
    /// Backtracking, forward checking and GAC, each without and with MRV.
    pub const CLASSIC: &[Self] = &[Self::Bt, Self::BtMrv, Self::Fc, Self::FcMrv, Self::Gac, Self::GacMrv];

    /// Every algorithm.
    pub fn all() -> impl Iterator<Item = Self> {
        ENTRIES.iter().map(|entry| entry.algorithm)
    }

    /// Every depth-first search.
    pub fn textbook() -> impl Iterator<Item = Self> {
        Self::all().filter(|algorithm| algorithm.parts().is_some())
    }

    /// The algorithm with these parts, unless there is a [`Parts::objection`].
    pub fn of(parts: Parts) -> Option<Self> {
        let classic = Self::CLASSIC.iter().copied().find(|classic| classic.parts() == Some(parts));
        classic.or(parts.objection().is_none().then_some(Self::Composed(Composed(parts))))
    }

    /// Its parts, if it is a depth-first search.
    pub fn parts(self) -> Option<Parts> {
        Some(match self {
            Self::Bt => Parts::new(Inference::None, Order::FirstUnassigned),
            Self::BtMrv => Parts::new(Inference::None, Order::Mrv),
            Self::Fc => Parts::new(Inference::ForwardChecking, Order::FirstUnassigned),
            Self::FcMrv => Parts::new(Inference::ForwardChecking, Order::Mrv),
            Self::Gac => Parts::new(Inference::Gac, Order::FirstUnassigned),
            Self::GacMrv => Parts::new(Inference::Gac, Order::Mrv),
            Self::Composed(Composed(parts)) => parts,
            Self::Fast | Self::MinConflicts => return None,
        })
    }

    /// The name for tables and sentences, such as `FC+MRV`.
    pub fn label(self) -> &'static str {
        &self.entry().label
    }

    /// How names are made, for help texts and refusals.
    #[doc(hidden)]
    pub fn naming() -> String {
        let inferences = listed(Inference::ALL.iter().map(|part| part.about().name), "or");
        let additions: Vec<String> = additions().iter().map(|word| format!("-{word}")).collect();
        format!(
            "A name is {inferences}, and then any of {} in that order, as in gac-mrv or fc-mrv-lcv; or it is {} or fast.",
            listed(additions, "and"),
            min_conflicts::ABOUT.name,
        )
    }

    fn entry(self) -> &'static Entry {
        ENTRIES.iter().find(|entry| entry.algorithm == self).expect("every algorithm is listed")
    }
}

/// The words that may follow an inference's, in their order.
fn additions() -> Vec<&'static str> {
    let orders = Order::ALL.iter().map(|part| part.about());
    let rest =
        ValueOrder::ALL.iter().map(|part| part.about()).chain(Retreat::ALL.iter().map(|part| part.about()));
    let words = orders.chain(rest).flat_map(|about| about.name.split_terminator('-'));
    itertools::Itertools::unique(words).collect()
}

/// Why a name is no algorithm's.
fn advice(name: &str) -> String {
    let words = |name: &str| {
        let mut words: Vec<String> = name.split('-').map(str::to_owned).collect();
        words.sort();
        words.dedup();
        words
    };
    match Parts::combinations().find(|parts| words(&parts.name()) == words(name)) {
        Some(parts) => parts.objection().map_or_else(
            || format!("Each part is named once, and in this order: {}.", parts.name()),
            str::to_owned,
        ),
        None => Algorithm::naming(),
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.entry().name)
    }
}

impl FromStr for Algorithm {
    type Err = UnknownName;

    /// It takes a label, such as `FC+MRV`, as well.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.trim().to_ascii_lowercase().replace('+', "-").replace("ac-3", "ac3");
        let found = ENTRIES.iter().find(|entry| entry.name == name);
        found.map(|entry| entry.algorithm).ok_or_else(|| UnknownName::new("algorithm", text, advice(&name)))
    }
}

impl Serialize for Algorithm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Algorithm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
