//! What most commands import.

pub use crate::{terminal::*, units::*};
pub use judge_core::{build::*, grade::*, prelude::*, project::*, report::*, *};
pub use judge_core::{markdown::unescape, text::indent, text::pluralize};
