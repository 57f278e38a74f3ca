//! The exports that the page needs before its board can be used. No solver is linked in.

mod gallery;
mod menus;
mod page;
mod play;
