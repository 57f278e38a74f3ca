use serde::Serialize;

use super::Puzzle;

/// A puzzle that comes with Gridlab.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Example {
    /// Such as `sudoku-1`.
    pub name: &'static str,
    /// It has one solution.
    pub puzzle: Puzzle,
}

const EXAMPLES: [(&str, &str); 6] = [
    ("sudoku-1", "7.......6..3..2...8.134.9..2....3.8..8.....6..4.1....2..2.816.4...2..3..1.......7"),
    ("sudoku-2", ".86....1.7.5..8.....2.....4..4...36...85........1............818....42...2.6.3..."),
    ("sudoku-3", "29.......4..9..7.3.....5.1..21..3.....87....5......62...2..65.4...3...9...4..1..."),
    ("tenner-5-rows-a", "6.157...3..97..21........0...1.9.07.354.6..5.0....:21,26,21,21,29,10,28,26,21,22"),
    ("tenner-3-rows", ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17"),
    ("tenner-5-rows-b", "..1.3869.262..1..743745.06..8...8.4957..7910..4852:26,20,15,27,14,35,21,34,23,10"),
];

/// Three Sudokus and three Tenner Grids from course assignments.
pub fn examples() -> Vec<Example> {
    let example =
        |&(name, line): &(_, &str)| Example { name, puzzle: line.parse().expect("a one-line form") };
    EXAMPLES.iter().map(example).collect()
}
