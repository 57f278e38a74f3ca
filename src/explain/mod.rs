//! Why a puzzle has no solution, or several.
