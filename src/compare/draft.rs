//! From settings to an experiment. Puzzles are generated one at a time, so a caller can show progress.

use super::experiment::{MAX_GROUPS, MAX_PUZZLES, MAX_RUNS, tidy_name};
use super::{Case, Experiment, Group, Setting, Settings, SettingsError};
use crate::generate::{GenerateError, GenerateOptions, generate, random_seed};
use crate::puzzle::{Kind, Shape};
use crate::text::{counted, thousands};

const DEFAULT_RUNS: usize = 5;

/// An experiment whose settings are sound, and whose puzzles may yet have to be generated.
#[derive(Clone, Debug)]
pub struct Draft {
    experiment: Experiment,
    /// For each group, if the puzzles are generated.
    recipes: Vec<GenerateOptions>,
    runs: usize,
    generated: usize,
    /// Puzzles that could not lose as many givens as was asked.
    overfull: usize,
    notes: Vec<String>,
}

impl Settings {
    /// Checks every setting. It generates nothing yet, so it is quick.
    pub fn draft(&self) -> Result<Draft, SettingsError> {
        let runs = self.run_count()?;
        let mut draft = Draft {
            experiment: self.frame()?,
            recipes: Vec::new(),
            runs: runs.unwrap_or(DEFAULT_RUNS),
            generated: 0,
            overfull: 0,
            notes: Vec::new(),
        };
        if self.groups.is_empty() {
            draft.plan(self)?;
        } else {
            draft.adopt(&self.groups, runs)?;
        }

        let groups = draft.experiment.groups.len();
        let puzzles = draft.remaining() + draft.experiment.cases().count();
        if groups > MAX_GROUPS {
            let message = format!("An experiment has 1 to {MAX_GROUPS} groups of puzzles, not {groups}.");
            return Err(Setting::Givens.error(message));
        }
        if puzzles > MAX_PUZZLES {
            let (most, puzzles) = (thousands(MAX_PUZZLES as u64), thousands(puzzles as u64));
            return Err(
                Setting::Runs.error(format!("An experiment has 1 to {most} puzzles in all, not {puzzles}."))
            );
        }
        if draft.experiment.title.is_empty() {
            draft.experiment.title = match (self.groups.is_empty(), self.kind) {
                (true, Kind::Tenner) => "Algorithms on random Tenner Grids".to_owned(),
                (true, Kind::Sudoku) => "Algorithms on random Sudokus".to_owned(),
                (false, _) => format!("Algorithms on {}", counted(puzzles as u64, "puzzle")),
            };
        }
        Ok(draft)
    }
}

impl Draft {
    /// How many puzzles are still to be generated.
    pub fn remaining(&self) -> usize {
        self.recipes.len() * self.runs - self.generated
    }

    /// Generates the next puzzle, if one remains.
    pub fn advance(&mut self) -> Result<(), GenerateError> {
        let (group, index) = (self.generated / self.runs, self.generated % self.runs);
        let Some(recipe) = self.recipes.get(group) else { return Ok(()) };
        let puzzle = generate(&recipe.nth(index as u32))?.puzzle;
        // Zero asks for as few as possible, which cannot be missed.
        self.overfull +=
            usize::from(recipe.givens.is_some_and(|asked| 0 < asked && asked < puzzle.given_count()));
        self.experiment.groups[group].cases.push(Case::new(puzzle, None));
        self.generated += 1;
        Ok(())
    }

    /// How the puzzles so far differ from what was asked for, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let overfull = format!(
            "{} kept more givens than asked for, so as to have only one solution.",
            counted(self.overfull as u64, "puzzle")
        );
        self.notes.iter().cloned().chain((self.overfull > 0).then_some(overfull)).collect()
    }

    /// Generates whatever remains.
    pub fn finish(mut self) -> Result<Experiment, GenerateError> {
        while self.remaining() > 0 {
            self.advance()?;
        }
        Ok(self.experiment)
    }

    /// A group for each number of rows and each number of givens.
    fn plan(&mut self, settings: &Settings) -> Result<(), SettingsError> {
        let seed = match settings.first_seed()? {
            Some(seed) => seed,
            None => random_seed().map_err(|error| Setting::Seed.error(error.to_string()))?,
        };
        self.experiment.seed = Some(seed.into());
        let shapes = settings.shapes()?;
        for &shape in &shapes {
            let size =
                if shape == Shape::SUDOKU { "Sudoku".to_owned() } else { format!("{} rows", shape.rows()) };
            let mut add = |label: String, givens| {
                let (kind, rows, seed) = (shape.kind(), Some(shape.rows()), Some(seed));
                let mut recipe = GenerateOptions::default();
                (recipe.kind, recipe.rows, recipe.givens, recipe.seed) = (kind, rows, givens, seed);
                self.recipes.push(recipe);
                self.experiment.groups.push(Group::new(label, Vec::new()));
            };
            let givens = settings.givens_for(shape)?;
            if givens.is_empty() {
                add(size.clone(), None);
            }
            for each in &givens {
                let amount = if each.cells == 0 { "fewest givens" } else { &each.label };
                // A label names what tells its group from the others.
                let label = match (shapes.len(), givens.len()) {
                    (2.., 1) => size.clone(),
                    (1, 2..) => amount.to_owned(),
                    _ => format!("{size}, {amount}"),
                };
                add(label, Some(each.cells));
            }
        }
        Ok(())
    }

    /// The first puzzles of each given group.
    fn adopt(&mut self, groups: &[Group], runs: Option<usize>) -> Result<(), SettingsError> {
        for group in groups {
            let (label, size) = (tidy_name(&group.label), group.cases.len());
            let taken = size.min(runs.unwrap_or(MAX_RUNS));
            if size == 0 {
                return Err(Setting::Groups.error(format!("There is no puzzle in “{label}”.")));
            } else if taken < size {
                let (size, taken) = (counted(size as u64, "puzzle"), thousands(taken as u64));
                self.notes.push(format!("Of the {size} in “{label}”, this takes the first {taken}."));
            } else if groups.len() == 1 && runs.is_some_and(|runs| runs > size) {
                let size = counted(size as u64, "puzzle");
                self.notes.push(format!("A run is a puzzle, and “{label}” has only {size}."));
            }
            if group.unread > 0 {
                let unread = counted(group.unread as u64, "puzzle");
                self.notes.push(format!("This leaves out {unread} of “{label}” that could not be read."));
            }
            let tidy = |case: &Case| {
                let name = case.name.as_deref().map(tidy_name).filter(|name| !name.is_empty());
                Case::new(case.puzzle.clone(), name)
            };
            self.experiment.groups.push(Group::new(label, group.cases[..taken].iter().map(tidy).collect()));
        }
        Ok(())
    }
}
