//! Algorithms by the names that commands and links use.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use seq_macro::seq;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::inference::Inference;
use super::min_conflicts;
use super::parts::Parts;
use super::retreat::Retreat;
use super::value_order::ValueOrder;
use super::variable_order::Order;
use crate::text::{UnknownName, listed};

// Release 1's programs may cast an algorithm to a number, so no variant can hold its parts. Instead
// there are numbered variants to spare, which `ENTRIES` hands out.
seq!(N in 0..200 {
    /// An algorithm. It displays, parses and serialises as its name, such as `fc-mrv-lcv`.
    /// Those without a variant of their own come from [`Algorithm::of`].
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
        #(#[doc(hidden)] Composed~N,)*
        /// Local search.
        MinConflicts,
    }

    const SPARE: &[Algorithm] = &[#(Algorithm::Composed~N,)*];
});

struct Entry {
    algorithm: Algorithm,
    parts: Option<Parts>,
    name: String,
    label: String,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut spare = SPARE.iter().copied();
    let textbook = Parts::combinations().filter(|parts| parts.objection().is_none()).map(|parts| {
        let algorithm = classic(parts).or_else(|| spare.next()).expect("a variant is left to spare");
        let label = parts.name().to_ascii_uppercase().replace('-', "+").replace("AC3", "AC-3");
        Entry { algorithm, parts: Some(parts), name: parts.name(), label }
    });
    let others = [
        (Algorithm::MinConflicts, min_conflicts::ABOUT.name, "Min-conflicts"),
        (Algorithm::Fast, "fast", "Fast"),
    ];
    let other = |(algorithm, name, label): (_, &str, &str)| Entry {
        algorithm,
        parts: None,
        name: name.into(),
        label: label.into(),
    };
    textbook.chain(others.map(other)).collect()
});

fn classic(parts: Parts) -> Option<Algorithm> {
    let inferences = [Inference::None, Inference::ForwardChecking, Inference::Gac];
    let place = iproduct!(inferences, [Order::FirstUnassigned, Order::Mrv])
        .position(|(inference, order)| parts == Parts::new(inference, order))?;
    Some(Algorithm::CLASSIC[place])
}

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
        ENTRIES.iter().find(|entry| entry.parts == Some(parts)).map(|entry| entry.algorithm)
    }

    /// Its parts, if it is a depth-first search.
    pub fn parts(self) -> Option<Parts> {
        self.entry().parts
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
    words.unique().collect()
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
