import type { Algorithm, Kind, Model } from "gridlab";

const TERMS = {
  assignment:
    "An assignment, or node visited, is the search giving a value to a variable; a rejected value is not one.",
  check: "A consistency check asks one constraint about one value of one variable.",
  pruned: "A value is pruned when inference removes it from a variable's domain.",
  solutions:
    "Asked for all solutions, the search goes on past each and counts them; the board shows the first.",
  tried:
    "A value is tried when the search comes to it, whether it passes or not; many courses call these the nodes.",
  givensInTurn:
    "Many solvers treat a given as a variable with one value, and so count it as an assignment; Gridlab usually assigns the givens before the search, uncounted.",
  backtrack: "A backtrack is an assignment undone.",
  time: "Elapsed time of the search alone; a very short one is repeated until the browser's timer can measure it.",
  mrv: "MRV, minimum remaining values, takes next the variable with the fewest values left.",
  domain: "A variable's domain is the set of values that it may still take.",
  revision: "Revising a constraint removes every value that no way of satisfying it uses.",
};

const ALGORITHMS: Record<Algorithm, string> = {
  bt: "Backtracking fills the cells in order, tests each value against the cells already filled, and goes back when none passes.",
  "bt-mrv":
    "Backtracking with MRV (minimum remaining values) tests every empty cell, and fills the one with the fewest passing values.",
  fc: "Forward checking removes, after each assignment, the values that fail a constraint with only one empty cell left.",
  "fc-mrv":
    "Forward checking removes the values that an assignment rules out; MRV (minimum remaining values) then takes the cell with the fewest left.",
  gac: "GAC (generalised arc consistency) keeps removing values until each has support in every constraint.",
  "gac-mrv":
    "GAC (generalised arc consistency) removes every unsupported value; MRV then takes the cell with the fewest left.",
  fast: "Gridlab's tuned solver is no textbook algorithm: it uses no model and counts no checks.",
};

const MODELS: Record<Model, string> = {
  binary: "The binary model has a not-equal constraint for each pair of cells that must differ.",
  alldiff:
    "The alldiff model has one all-different constraint for each row (in Sudoku, each column and box too).",
};

export const RULES: Record<Kind, string> = {
  tenner:
    "Fill each row with 0 to 9. Cells that touch, even at a corner, must differ. Each column adds up to the sum below it, and may repeat digits.",
  sudoku: "Fill each row, each column and each 3 by 3 box with 1 to 9, once each.",
};

/** The one-sentence meaning of every term on the page. */
export const MEANINGS = { ...TERMS, ...ALGORITHMS, ...MODELS, ...RULES };

export type TermName = keyof typeof MEANINGS;
