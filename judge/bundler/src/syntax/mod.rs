//! Operations on Rust tokens. They need no syntax tree, so they also apply inside macros.

mod cfg;
mod imports;
mod items;
mod macros;
mod paths;
mod printer;
mod references;
mod tokens;
mod versions;

use crate::prelude::*;
pub use {cfg::*, imports::*, items::*, macros::*, paths::*};
pub use {printer::*, references::*, tokens::*, versions::*};
