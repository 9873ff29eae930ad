//! Building, running and grading programs: what `cargo judge`, `cargo course` and `cargo test`
//! share. A module imports only from those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | [`prelude`] | Common imports from other crates |
//! | `system` | Process groups and their resource usage, on each operating system |
//! | `base` | [`files`], [`markdown`], [`drawing`] and file-backed [`Data`] |
//! | [`project`] | [`Project`], [`Problem`], [`Header`] and [`Case`] |
//! | [`build`] | From a [`Source`] to a [`Program`]; every call to cargo or to a compiler |
//! | [`run`] | One [`Run`] of a program under [`Limits`] |
//! | [`grade`] | The [`Verdict`] of a run; kits, stress tests and timing |
//! | [`report`] | The description of a failure |

mod base;
pub mod build;
pub mod grade;
pub mod prelude;
pub mod project;
pub mod report;
pub mod run;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;

use base::Temporary;
pub use base::{Data, drawing, files, markdown};
pub use build::{Profile, Program};
pub use grade::{Grader, Outcome, Verdict};
pub use judge_text as text;
pub use project::{Case, Class, Header, Limits, MB, Problem, Project, Source};
pub use run::Run;
pub use system::spawn_tool;
