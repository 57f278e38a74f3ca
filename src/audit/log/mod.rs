//! A solver's log, replayed against the rules.
