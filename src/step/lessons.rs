//! Four short lessons. Each is an ordinary link.

use serde::Serialize;

/// A link to a step that shows something, and what to notice there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lesson {
    /// Its `lesson` parameter.
    pub name: &'static str,
    /// A few words.
    pub title: &'static str,
    /// What to notice.
    pub notice: &'static str,
    /// The link's fragment, without its `#`.
    pub link: &'static str,
}

/// The lessons, in the order in which a course meets their subjects.
pub const LESSONS: &[Lesson] = &[];
