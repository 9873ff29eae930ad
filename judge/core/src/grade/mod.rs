//! From a run to its verdict.
//!
//! `grader` applies one problem's rules, with `kit` and `testlib`. On top of it, `stress`
//! searches many inputs for a failure, `shrink` makes a failure smaller and `timing` repeats a run.

mod grader;
mod kit;
mod shrink;
mod stress;
mod testlib;
mod timing;
mod verdict;

pub use {grader::*, kit::*, shrink::*, stress::*, timing::*, verdict::*};
