//! What is stored in a project: its problems, their headers and their cases.

pub mod cases;
mod header;
mod layout;
mod limits;
mod naming;
mod problem;

pub use {cases::*, header::*, layout::*, limits::*, naming::is_document, problem::*};
