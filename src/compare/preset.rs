//! Experiments that courses often set.

use std::str::FromStr;

use strum::VariantArray;

use super::{Case, Group, Measure, Settings};
use crate::puzzle::{Kind, Model, examples};
use crate::search::Algorithm::{Bt, BtMrv, Fc, FcMrv, Gac};
use crate::text::{UnknownName, choose};

/// Ready-made [`Settings`]. Those that generate puzzles pick a new seed each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// BT, BT+MRV, FC and FC+MRV on five Tenner Grids each of 3 to 6 rows.
    Classic,
    /// FC and GAC under both models, on five Tenner Grids each of 3 to 8 rows.
    Models,
    /// The textbook algorithms on the three example Sudokus, with a table for each.
    Sudoku,
    /// The textbook algorithms as the rows go from 3 to 8.
    Growth,
    /// The textbook algorithms on 4 rows, as the givens go from 40% to 80%.
    Givens,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its settings.
    pub fn settings(self) -> Settings {
        // One share of givens at every size, so that only the size varies. At 50%, BT now and then
        // needs more than its time limit at 6 rows.
        let base = |title: &str, rows: &str, givens: &str| Settings {
            title: title.into(),
            rows: rows.into(),
            givens: givens.into(),
            ..Settings::default()
        };
        match self {
            Self::Classic => Settings {
                algorithms: vec![Bt, BtMrv, Fc, FcMrv],
                ..base("Backtracking, forward checking and MRV", "3-6", "55%")
            },
            Self::Models => Settings {
                algorithms: vec![Fc, Gac],
                models: vec![Model::Binary, Model::Alldiff],
                ..base("FC against GAC under two models", "3-8", "50%")
            },
            Self::Sudoku => {
                let sudokus = examples().into_iter().filter(|it| it.puzzle.shape().kind() == Kind::Sudoku);
                let groups =
                    sudokus.map(|it| Group::new(it.name, vec![Case::new(it.puzzle, Some(it.name.into()))]));
                Settings {
                    groups: groups.collect(),
                    focus: Measure::Assignments,
                    ..base("Nodes and time on three Sudokus", "", "")
                }
            }
            Self::Growth => Settings {
                runs: "9".into(),
                max_checks: "1,000,000,000".into(),
                ..base("Growth from 3 to 8 rows", "3-8", "55%")
            },
            Self::Givens => {
                Settings { runs: "9".into(), ..base("Effort against givens", "4", "40%,50%,60%,70%,80%") }
            }
        }
    }
}

impl FromStr for Preset {
    type Err = UnknownName;
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        choose("preset", name, Self::ALL)
    }
}
