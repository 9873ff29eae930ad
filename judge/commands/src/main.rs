//! `cargo judge`: the command line. Each command is the module of its name, except for the keywords
//! `gen` and `try`: see `generate` and `attempt`.
//!
//! They share `terminal` and `units` for their output, `progress`, `watch` and `test::run_case`.

mod attempt;
mod bench;
mod bundle;
mod generate;
mod list;
mod new;
mod next;
mod prelude;
mod progress;
mod show;
mod stress;
mod terminal;
mod test;
mod units;
mod watch;

use crate::prelude::*;
use clap::Parser;

/// A local judge for the solutions in src/bin, and for your own attempts at their problems
///
/// A PROBLEM may be any prefix that only one name has. A PROGRAM is an executable, or a source file
/// in Rust, C++, C, Python, Java, Go or JavaScript.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
enum Command {
    /// Show the first problem of the course that you have not solved
    Next,
    List(list::Args),
    Show(show::Args),
    Try(attempt::Args),
    Gen(generate::Args),
    Test(test::Args),
    Stress(stress::Args),
    Bench(bench::Args),
    New(new::Args),
    Bundle(bundle::Args),
}

fn main() -> ExitCode {
    let Err(error) = run_command(Command::parse()) else { return ExitCode::SUCCESS };
    terminal::print_error(&error);
    ExitCode::FAILURE
}

fn run_command(command: Command) -> Result<()> {
    let project = &Project::find()?;
    match command {
        Command::Next => next::run(project),
        Command::List(args) => list::run(project, args),
        Command::Show(args) => show::run(project, args),
        Command::Try(args) => attempt::run(project, args),
        Command::Gen(args) => generate::run(project, args),
        Command::Test(args) => test::run(project, args),
        Command::Stress(args) => stress::run(project, args),
        Command::Bench(args) => bench::run(project, args),
        Command::New(args) => new::run(project, args),
        Command::Bundle(args) => bundle::run(project, args),
    }
}
