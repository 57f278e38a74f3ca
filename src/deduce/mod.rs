//! Human techniques: hints and grades.
