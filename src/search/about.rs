//! How a part of an algorithm describes itself, and how the parts of one kind are listed.

/// What commands, links, menus, the method text and the Step view say of one part.
#[derive(Debug)]
pub struct About {
    /// Its piece of an algorithm's name, such as `mrv`. It is empty for a part that goes unsaid.
    pub name: &'static str,
    /// Such as `minimum remaining values`.
    pub title: &'static str,
    /// What it does, in a sentence.
    pub meaning: &'static str,
    /// How it counts checks, in a sentence. It is empty for a part that makes none.
    pub checks: &'static str,
    /// The line of the search's pseudocode that it decides.
    pub(crate) line: &'static str,
    /// The pseudocode of what that line calls.
    pub(crate) procedure: &'static [Line],
}

/// A line of pseudocode: its indent, its words, and the steps at which it is the present line.
pub(crate) type Line = (u8, &'static str, Lit);

/// The steps that light a line of pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lit {
    Never,
    Start,
    Solved,
    Choice,
    Score,
    Assignment,
    Backtrack,
    Exhausted,
    Jump,
    Passed,
    Failed,
    Revision,
    Emptied,
    Stopped,
}

/// Makes an enum of the listed files, the first being the default. Each file has an `ABOUT`, and the
/// functions that `$call!(part, function(arguments))` is used to call.
macro_rules! parts {
    ($(#[$doc:meta])* pub enum $kind:ident, called by $call:ident { $($variant:ident => $file:ident,)+ }) => {
        $(pub(super) mod $file;)+

        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $(#[doc = concat!("See `", stringify!($file), ".rs`.")] $variant,)+
        }

        impl $kind {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            #[doc(hidden)]
            pub fn about(self) -> &'static $crate::search::about::About {
                match self { $(Self::$variant => &$file::ABOUT,)+ }
            }
        }

        impl Default for $kind {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        macro_rules! $call {
            ($part:expr, $function:ident $arguments:tt) => {
                match $part { $($kind::$variant => $file::$function $arguments,)+ }
            };
        }
    };
}
