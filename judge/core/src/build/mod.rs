//! From a source to a program that can be run.
//!
//! `cargo` builds the project's own targets. `compile` builds any other file, as its row in
//! `language` says, and `cache` keeps the result. `tool` starts the compilers.

mod cache;
mod cargo;
mod compile;
mod language;
mod program;
mod tool;

pub use cargo::{Libraries, build_package, create_cargo_command};
pub use compile::{compile_kit, create_rustc_command};
pub use {cache::compute_hash, language::*, program::*, tool::run_tool};

use crate::{Problem, Project, Source, prelude::*};

impl Problem {
    /// Builds a program, unless it is up to date.
    pub fn build_program(&self, source: &Source, profile: Profile) -> Result<Program> {
        build_programs(&self.project, std::slice::from_ref(source), profile)?.remove(0)
    }
}

/// Builds these programs and no others, with one call to cargo. Each fails alone.
pub fn build_programs(
    project: &Project,
    sources: &[Source],
    profile: Profile,
) -> Result<Vec<Result<Program>>> {
    let targets = cargo::build_targets(project, sources, profile)?;
    let get_program = |(source, target): (&Source, Option<Program>)| match source {
        Source::File(path) => compile::compile_file(project, path, profile),
        _ => target.with_context(|| format!("the build failed for {source}")),
    };
    Ok(sources.iter().zip(targets).map(get_program).collect())
}
