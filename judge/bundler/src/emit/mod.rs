//! Generating the text that follows the solution.

mod emitter;
mod library;
mod licence;
mod rename;

pub use {library::*, licence::*};
