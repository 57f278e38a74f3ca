//! Exports of `audit::log`.
