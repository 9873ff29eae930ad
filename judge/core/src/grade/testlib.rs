//! The conventions of testlib's checkers and interactors.

use crate::{Data, Program, Run, prelude::*, run};

/// The checker message, if `checker` rejects the output. `files` are the input, output and answer.
pub fn run_checker(checker: &Program, files: [&Data; 3]) -> Result<Option<String>> {
    let checker = checker.with_arguments(files.map(Data::get_path));
    let run = run::run_helper(&checker, None)?;
    read_rejection(&run, "checker", &run.output.read_text()?)
}

/// `stdout` and the stderr of a checker or an interactor, if its exit status is a rejection.
pub fn read_rejection(run: &Run, role: &str, stdout: &str) -> Result<Option<String>> {
    // A wrong answer, a presentation error, extra output, partial points, an unexpected EOF.
    if let Some(1 | 2 | 4 | 7 | 8) = run.get_status() {
        return Ok(Some(format!("the {role} says: {stdout}{}", run.stderr.read_text()?)));
    }
    run.clone().into_output().map(|_| None).with_context(|| format!("the {role} failed"))
}
