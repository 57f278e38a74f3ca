//! Exports of `audit` for answers, numbers and propagators.
