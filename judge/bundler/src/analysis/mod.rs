//! Determining which library items a solution needs.

mod probe;
mod reachability;
mod resolver;
mod validation;

pub use {probe::*, reachability::*, resolver::*, validation::*};
