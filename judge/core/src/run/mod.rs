//! Running a program under limits, in an empty temporary working directory.
//!
//! `process` starts it and enforces the limits, `result` describes how it ended, and `interaction`
//! connects it to an interactor. Without one, its streams are files. Unlike pipes, they never make
//! it wait for the judge, or the judge for a process that it left running.

mod interaction;
mod process;
mod result;

pub use {interaction::*, result::*};

use crate::{Data, Limits, Program, Temporary, prelude::*, project::Streams};
use process::Process;

/// Runs `program` on `input` until it ends or exceeds a limit, then kills its descendants. The
/// error is for a program that cannot be started.
pub fn run_program(program: &Program, input: &Data, io: &Streams, limits: Limits) -> Result<Run> {
    let directory = Temporary::create_directory()?;
    let get_path = |name: &Option<String>| Some(directory.path.join(name.as_ref()?));
    let (input_path, output_path) = match io {
        Streams::Files { input, output } => (get_path(input), get_path(output)),
        _ => (None, None),
    };
    let stdin = match input_path {
        Some(path) => fs_err::copy(input.get_path(), path).map(|_| Stdio::null())?,
        None => fs_err::File::open(input.get_path())?.into_file().into(),
    };
    let (stdout, stdout_file) = Data::create()?;
    let output_paths = output_path.iter().cloned().chain([stdout.get_path().into()]).collect();
    let process =
        Process::spawn(program, [stdin, stdout_file.into()], directory, output_paths, limits)?;
    let mut run = process.wait(stdout)?;
    if run.is_peak_doubtful(program) {
        return run_program(&program.with_exact_peak(), input, io, limits);
    }
    if let Some(path) = output_path {
        let file = fs_err::File::open(path);
        run.output = file.map_or_else(|_| Data::from_bytes(""), Data::from_reader)?;
    }
    Ok(run)
}

/// Runs a generator, a kit or a checker, on its standard streams and under relaxed limits.
pub fn run_helper(program: &Program, input: Option<&Data>) -> Result<Run> {
    let input = input.cloned().map_or_else(|| Data::from_bytes(""), Ok)?;
    run_program(program, &input, &Streams::Standard, Limits::DEFAULT.relax())
}
